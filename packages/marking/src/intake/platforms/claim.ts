export type Layout = 'Moodle' | 'Canvas' | 'Blackboard' | 'plain';

/** What a name at the top of a download says. */
export interface Claim {
  readonly layout: Layout;
  /** The same for all names of one student, and for nobody else's. */
  readonly key: string;
  readonly student: string;
  readonly id: number | null;
  /** The student's own name for the file, if it is one. */
  readonly name?: string;
  /** The name with Canvas's "-2", in case that was the student's own and is imported. */
  readonly alias?: string;
  /** A later upload has a higher one. */
  readonly order: number;
  readonly isLate?: boolean;
}
