/** How a process is started: a user's program, or the compiler that builds it. */
export interface Launch {
  readonly command: string;
  /** Without these, the command is a line for the shell. */
  readonly args?: readonly string[];
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Our own files that it needs, for when it is confined. */
  readonly reads?: readonly string[];
  /** The file and line of a fault, from the addresses of its calls. */
  readonly placeOf?: (stack: readonly unknown[]) => string | undefined;
  /** The file to name after a crash, where the language names none. */
  readonly blame?: string;
}

/** What this machine can do: hide all else, only set limits, or neither. */
export type Protection = 'bubblewrap' | 'limits' | 'none';

export interface Confinement {
  readonly protection: Protection;
  /** The private copy of the hand-in. Nothing outside it is read on its behalf. */
  readonly home: string;
  /** What must stay unseen, even where it lies among the system's or a tool's files. */
  readonly secrets: readonly string[];
}

export type Role = 'robot' | 'agent';

/** A user's file, and what is wanted of it. */
export interface Entry {
  readonly path: string;
  readonly role: Role;
  /** Which of its classes, if the user chose one. */
  readonly className?: string;
  readonly confinement?: Confinement;
}

/** A program that is ready to start. */
export interface Runnable extends Omit<Launch, 'cwd'> {
  /** The paths and texts of the user's files, if more than one is known to be a part of it. */
  readonly sources?: ReadonlyMap<string, string>;
}
