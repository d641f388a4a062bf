// npm runs this when it installs the project from git. pnpm runs it too, in the midst of the set-up.
if (process.env.npm_execpath?.endsWith('npm-cli.js')) await import('./set-up.js');
