export { markClass, writeMarks, type MarkOptions } from './class/mark-class.ts';
export type { ClassMarks, StudentMark } from './gradebook/marks-table.ts';
export type { Baseline, Status } from './marks/results.ts';
export type { Override } from './roster/roster.ts';
