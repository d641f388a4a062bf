import { isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import { MAX_SEED, withCommas } from '@robotwar/core/internal/support';

const VERSION = 3;
export const LINK_LIMITS = { characters: 60_000, unpackedBytes: 1_000_000, robots: 100 } as const;

/** What the sender calls the works. A copy of the page that knows no names passes over them. */
interface Named {
  /** Of the scenario, the cave or the exercise. */
  readonly name?: string;
  /** Of the robots in their order, or of the agent. */
  readonly codeNames?: readonly string[];
}

export interface SharedBattle extends Named {
  readonly kind: 'battle';
  /** The text of a scenario file. */
  readonly scenario: string;
  readonly seed: number;
  readonly lives: number;
  readonly robot?: string;
  /** Version 2: the code of further robots, and a limit on the look. */
  readonly otherRobots?: readonly string[];
  readonly lookReach?: number;
  /** The index of the robot that is in the editor. */
  readonly edited?: number;
  /** Version 3: how many of the robots, from the first, belong to the scenario. By default, all. */
  readonly playing?: number;
}

export interface SharedCave extends Named {
  readonly kind: 'cave';
  /** The text of a world file. */
  readonly world: string;
  readonly rules: string;
  /** For an agent's random numbers. */
  readonly seed: number;
  readonly agent?: string;
  /** Who is playing, unless a person is: a built-in agent, or `agent` for the link's own. */
  readonly player?: string;
}

/** Version 2. */
export interface SharedExercise extends Named {
  readonly kind: 'exercise';
  readonly exercise: string;
}

export type Shared = SharedBattle | SharedCave | SharedExercise;

const DAMAGED = 'This link is damaged, perhaps cut short on its way. Ask for it again.';
const SIZES = `a link holds up to ${withCommas(LINK_LIMITS.characters)} characters, or ${withCommas(LINK_LIMITS.unpackedBytes)} bytes unpacked`;
const OVERSIZED = `This link is too large: ${SIZES}.`;

/** Undefined as soon as more has come out than a link may hold. */
async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= LINK_LIMITS.unpackedBytes; size += chunks.at(-1)!.length) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
  }
  return void reader.cancel();
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function isShared(value: unknown): value is Shared {
  const { kind, scenario, world, rules, seed, lives, exercise } = Object(value);
  const { robot = '', otherRobots = [], lookReach = 0, agent = '', player = '' } = Object(value);
  const { name = '', codeNames = [], edited = 0, playing = 0 } = Object(value);
  const areTexts = (...fields: unknown[]): boolean =>
    fields.every((field) => typeof field === 'string');
  if (!Array.isArray(codeNames) || !areTexts(name, ...codeNames.slice(0, LINK_LIMITS.robots)))
    return false;
  if (kind === 'exercise') return areTexts(exercise);
  if (!isWholeBetween(seed, 0, MAX_SEED)) return false;
  if (kind === 'cave') return areTexts(world, rules, agent, player);
  const hasNumbers =
    isWholeBetween(lives, 1, LIMITS.lives) &&
    isWholeBetween(lookReach, 0, LIMITS.offset) &&
    [edited, playing].every((count) => isWholeBetween(count, 0, LINK_LIMITS.robots));
  const hasRobots = Array.isArray(otherRobots) && otherRobots.length < LINK_LIMITS.robots;
  return kind === 'battle' && hasNumbers && hasRobots && areTexts(scenario, robot, ...otherRobots);
}

/** The lowest that can hold it, so that older copies of the page open what they can. */
function versionOf(shared: Shared): number {
  if (shared.kind !== 'battle') return shared.kind === 'cave' ? 1 : 2;
  if (shared.playing !== undefined) return 3;
  return shared.otherRobots === undefined && shared.lookReach === undefined ? 1 : 2;
}

/** The version, a dot, and JSON packed with zlib, whose checksum shows any damage. */
export async function encodeLink(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const link = `${versionOf(shared)}.${toBase64Url(new Uint8Array(await packed.arrayBuffer()))}`;
  if (json.size <= LINK_LIMITS.unpackedBytes && link.length <= LINK_LIMITS.characters) return link;
  throw new Error(`This is too large to share: ${SIZES}. Download the files and send those.`);
}

/** Throws an error whose message is meant for the user. */
export async function decodeLink(link: string): Promise<Shared> {
  if (link.length > LINK_LIMITS.characters) throw new Error(OVERSIZED);
  // Mail and chat programs often take the punctuation after a link as part of it.
  const [, version, data = ''] = /^(\d+)\.([\w-]+)[.,;:!?)]*$/.exec(link) ?? [];
  if (Number(version) > VERSION) {
    throw new Error('This link was made by a newer robotwar. Update robotwar to open it.');
  }
  let shared: unknown;
  try {
    const json = await unpack(fromBase64Url(data));
    shared = json && JSON.parse(json);
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  if (shared === undefined) throw new Error(OVERSIZED);
  if (!isShared(shared) || Number(version) < versionOf(shared)) throw new Error(DAMAGED);
  return shared;
}
