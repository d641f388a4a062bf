export interface Module {
  readonly path: string;
  readonly text: string;
  /** A JavaScript expression for a `ModuleBody`, line for line with the text. */
  readonly code: string;
  /** For each relative import, the index of its module or the reason why there is none. */
  readonly imports: Record<string, number | string>;
}

/** A file and the files that it imports, itself first. */
export type Program = readonly Module[];
