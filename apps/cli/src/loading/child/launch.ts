/** How a process is started: a user's program, or the compiler that builds it. */
export interface Launch {
  readonly command: string;
  /** Without these, the command is a line for the shell. */
  readonly args?: readonly string[];
  readonly cwd: string;
  /** Added to robotwar's own environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** The file to name after a crash, where the language names none. */
  readonly blame?: string;
}

export type Role = 'robot' | 'agent';

/** A user's file, and what is wanted of it. */
export interface Entry {
  readonly path: string;
  readonly role: Role;
  /** Which of its classes, if the user chose one. */
  readonly className?: string;
}

/** A program that is ready to start. */
export interface Runnable extends Pick<Launch, 'command' | 'args' | 'env' | 'blame'> {
  /** The user's files that are known to be a part of it: their paths and texts. */
  readonly sources: ReadonlyMap<string, string>;
}
