export { compile, type FindImport, type SourceFile } from './program/compile.ts';
export type { Program } from './program/program.ts';
export type { TypeDescription } from './program/exported-robots.ts';
export { SANDBOX_LIMITS, SOURCE_LIMITS } from './program/limits.ts';
export { problemAt, withPlace } from './program/places.ts';
export { sandboxedRobots, countRobots, type RobotFile } from './host/sandboxed-robots.ts';
export { SandboxFailure, Remotes, standIns, type Remote } from './remote/stand-ins.ts';
export { printFor } from './program/surroundings.ts';
export { trustedRobots, type TrustedHost } from './host/trusted.ts';
