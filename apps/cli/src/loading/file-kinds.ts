/** TypeScript or JavaScript, which runs in this program: trusted, or in the sandbox. */
export function isScript(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

/** Python, or a file that holds a command line. It runs as a child process, never sandboxed. */
export function isChildProgram(path: string): boolean {
  return /\.(py|command)$/i.test(path);
}
