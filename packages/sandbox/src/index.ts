export { compile, type FindImport, type Program, type SourceFile } from './compile.ts';
export type { TypeDescription } from './exported-robots.ts';
export { SANDBOX_LIMITS, SOURCE_LIMITS } from './limits.ts';
export { problemAt, withPlace } from './places.ts';
export { sandboxedRobots, countRobots, type RobotFile } from './sandboxed-robots.ts';
export { SandboxFailure, Remotes, standIns, type Remote } from './stand-ins.ts';
export { printFor } from './surroundings.ts';
export { trustedRobots, type TrustedHost } from './trusted.ts';
