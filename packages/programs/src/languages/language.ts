import type { Entry, Role, Runnable } from '../process/launch.ts';

/** A file that `new` can write. */
export interface Starter {
  readonly kind: Role;
  /** Chosen by `--generic`. */
  readonly generic?: true;
  /** The file, for a class of this name. */
  readonly text: (name: string) => string;
  /** Writes what goes beside the file, overwriting nothing, and returns the paths that it added. */
  readonly beside?: (folder: string) => string[];
}

/** What a user sees of a language. */
export interface Notation {
  readonly title: string;
  /** The option of `new` that chooses it. */
  readonly flag?: string;
  /** The first is the one that a starter gets unless its name has another. */
  readonly endings: readonly string[];
  /** Class names that the language or a starter's own code has a use for. */
  readonly taken?: RegExp;
  readonly starters: readonly Starter[];
}

/** What finds a language's tools and joins a user's file to our kit. */
export interface Toolchain {
  /** Builds a file if it needs that. Throws an `InputError`. */
  prepare(entry: Entry, text: string): Runnable;
  /** False only if the file's own code surely defines no such player. It runs nothing. */
  mayHoldPlayer?(path: string, role: Role): boolean;
}

/** A language whose programs run as child processes. */
export interface Language extends Notation {
  /** Its agents have no kit of ours, and speak the manual's JSON lines themselves. */
  readonly speaksJson?: true;
  /** Imported on demand, since most commands never need it. */
  toolchain(): Promise<Toolchain>;
}
