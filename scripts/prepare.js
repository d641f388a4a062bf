// npm runs this when it installs the project from git. pnpm runs it too, in the midst of the set-up.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) await import('./set-up.js');
