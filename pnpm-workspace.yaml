packages:
  - packages/*
  - apps/*
engineStrict: true
allowBuilds:
  esbuild: true
