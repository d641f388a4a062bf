export const MOST_STUDENTS = 2000;

/** For one student, with every archive unpacked. */
export const HAND_IN_LIMITS = Object.freeze({
  /** These two count only what is copied. */
  bytes: 50_000_000,
  files: 2000,
  depth: 40,
  archives: 100,
  /** Archives within archives. */
  nesting: 4,
  /** One archive, which may have to fit into memory. */
  archiveBytes: 500_000_000,
});

/** These count clutter too, as it takes time to pass over. */
export interface ArchiveLimits {
  readonly mostFiles: number;
  readonly mostBytes: number;
}

/** For all archives of a student together. */
export const HAND_IN_ARCHIVES: ArchiveLimits = { mostFiles: 200_000, mostBytes: 1_000_000_000 };
export const CLASS_ARCHIVE: ArchiveLimits = { mostFiles: 1_000_000, mostBytes: 10_000_000_000 };
