/** How a process is started: a user's program, or the compiler that builds it. */
export interface Launch {
  readonly command: string;
  /** Without these, the command is a line for the shell. */
  readonly args?: readonly string[];
  readonly cwd: string;
  /** Added to robotwar's own environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** If so, `env` is all that it gets. */
  readonly hasOwnEnvironment?: boolean;
  /** Our own files that it needs, for when it is confined. */
  readonly reads?: readonly string[];
  /** The built program, in which a crash's addresses are looked up. */
  readonly binary?: string;
  /** The file to name after a crash, where the language names none. */
  readonly blame?: string;
}

export function environmentOf({ env, hasOwnEnvironment }: Launch): Record<string, string> {
  return { ...(hasOwnEnvironment ? {} : (process.env as Launch['env'])), ...env };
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
  readonly watched?: boolean;
}

/** A program that is ready to start. */
export interface Runnable extends Pick<
  Launch,
  'command' | 'args' | 'env' | 'reads' | 'binary' | 'blame'
> {
  /** The user's files that are known to be a part of it: their paths and texts. */
  readonly sources: ReadonlyMap<string, string>;
}
