export { InputError, type Diagnostic } from './diagnostics.ts';
export { deriveSeed, Random } from './random.ts';
export type { Interval, Summary } from './statistics.ts';
