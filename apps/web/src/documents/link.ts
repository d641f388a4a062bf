import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import { MAX_SEED, withCommas } from '@robotwar/core/internal/support';
import * as v from 'valibot';

const VERSION = 3;
export const LINK_LIMITS = { characters: 60_000, unpackedBytes: 1_000_000, robots: 100 } as const;

const whole = (least: number, most: number) =>
  v.custom<number>((value) => isWholeBetween(value, least, most));
const texts = (most: number) => v.optional(v.pipe(v.array(v.string()), v.maxLength(most)));
const text = v.optional(v.string());

/** What the sender calls the scenario, cave or exercise, and the robots or the agent. */
const NAMES = { name: text, codeNames: texts(LINK_LIMITS.robots) };

const BATTLE = v.object({
  ...NAMES,
  kind: v.literal('battle'),
  /** The text of a scenario file. */
  scenario: v.string(),
  seed: whole(0, MAX_SEED),
  lives: whole(1, LIMITS.lives),
  robot: text,
  /** Version 2: the code of further robots, and a limit on the look. */
  otherRobots: texts(LINK_LIMITS.robots - 1),
  lookReach: v.optional(whole(0, LIMITS.offset)),
  /** The index of the robot that is in the editor. */
  edited: v.optional(whole(0, LINK_LIMITS.robots)),
  /** Version 3: how many of the robots, from the first, belong to the scenario. By default, all. */
  playing: v.optional(whole(0, LINK_LIMITS.robots)),
});

const CAVE = v.object({
  ...NAMES,
  kind: v.literal('cave'),
  /** The text of a world file. */
  world: v.string(),
  rules: v.string(),
  /** For an agent's random numbers. */
  seed: whole(0, MAX_SEED),
  agent: text,
  /** Who is playing, unless a person is: a built-in agent, or `agent` for the link's own. */
  player: text,
});

/** Version 2. */
const EXERCISE = v.object({ ...NAMES, kind: v.literal('exercise'), exercise: v.string() });
const SHARED = v.variant('kind', [BATTLE, CAVE, EXERCISE]);

export type SharedBattle = v.InferOutput<typeof BATTLE>;
export type SharedCave = v.InferOutput<typeof CAVE>;
export type Shared = v.InferOutput<typeof SHARED>;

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
  const link = `${versionOf(shared)}.${toBase64url(new Uint8Array(await packed.arrayBuffer()))}`;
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
    const json = await unpack(fromBase64url(data));
    shared = json && JSON.parse(json);
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  if (shared === undefined) throw new Error(OVERSIZED);
  if (!v.is(SHARED, shared) || Number(version) < versionOf(shared)) throw new Error(DAMAGED);
  return shared;
}
