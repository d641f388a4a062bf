import './set-up.js';

// npm runs scripts in the project's root, but the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
// So that the commands which the program suggests can be pasted as they are.
process.env.ROBOTWAR_COMMAND ??= process.platform === 'win32' ? 'npm.cmd start --' : 'npm start --';
await import('../apps/cli/dist/robotwar.js');
