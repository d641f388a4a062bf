/** TypeScript or JavaScript, which runs in this program: trusted, or in the sandbox. */
export function isScript(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

const ENDINGS = { python: /\.py$/i, cpp: /\.(cpp|cc)$/i, java: /\.java$/i, command: /\.command$/i };

export type Language = keyof typeof ENDINGS;

/** The language of a program that runs as a child process. `command` is a file with a command line. */
export function languageOf(path: string): Language | undefined {
  return (Object.keys(ENDINGS) as Language[]).find((language) => ENDINGS[language].test(path));
}

/** It is never sandboxed. */
export function isChildProgram(path: string): boolean {
  return languageOf(path) !== undefined;
}

/** Whether a file was refused for holding no robot or agent, as a helper would be. */
export function saysNoPlayer(message: string): boolean {
  return /^it (exports|has|names) no (robot|agent)/.test(message);
}

export function isCode(name: string): boolean {
  return (isScript(name) || isChildProgram(name)) && !/\.(d|test|spec|config)\.\w+$/.test(name);
}
