import { isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import { download } from '../platform/download.ts';

const CODE = ['.ts', '.mts', '.cts', '.js', '.mjs', '.cjs'];
const TEXT = ['.txt', '.csv', '.md'];
/** The kinds of work, and the endings of their files, the usual one first. */
const ENDINGS = {
  scenario: TEXT,
  robot: CODE,
  agent: CODE,
  cave: TEXT,
  replay: ['.jsonl', '.json', '.txt'],
  exercise: TEXT,
};

export type Kind = keyof typeof ENDINGS;

export interface Version {
  readonly text: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** By all that decided them, such as `{ "Mine against Hunter, seed 7": "41.5%" }`. */
  readonly scores?: Readonly<Record<string, string>>;
  /** The user went back to it, so what follows does not come from the versions before it. */
  readonly isRestored?: true;
}

export interface Content {
  readonly kind: Kind;
  readonly name: string;
  /** A replay's is too large for here, so this is only its digest. */
  readonly text: string;
  /** Of a scenario: its lives, and the ids of the robots whose types it names. */
  readonly lives?: number;
  readonly robots?: readonly string[];
  /** Of a cave. */
  readonly rules?: string;
  /** The id of the example or starter that it began as. */
  readonly origin?: string;
}

/** One named thing in the workspace. */
export interface Work extends Content, Pick<Version, 'at'> {
  readonly id: string;
  /** The oldest first. */
  readonly versions: readonly Version[];
  /** An example or a starter. It is not stored, and an edit makes a copy. */
  readonly isBuiltIn?: true;
  /** What to call that copy. */
  readonly nameOfCopy?: string;
  /** The heading under which a built-in one is listed. */
  readonly group?: string;
}

export type NamedText = Pick<Work, 'name' | 'text'>;

export function builtInWork(kind: Kind, name: string, text: string, id = `${kind}:${name}`): Work {
  return { id, kind, name, text, at: 0, versions: [], isBuiltIn: true };
}

/** "Mine 2" comes before "Mine 10". */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

/** FNV-1a, 64 bits. */
export function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return hash.toString(16);
}

export const textOr = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;
export const livesOr = (value: unknown): number | undefined =>
  isWholeBetween(value, 1, LIMITS.lives) ? value : undefined;

/** What is sound of a stored work. Undefined if that is not even its text. */
export function workFrom(id: string, fields: Record<string, unknown>): Work | undefined {
  const { text, lives, versions, robots } = fields;
  const kind = fields.kind as Kind;
  if (!Object.hasOwn(ENDINGS, kind) || typeof text !== 'string') return undefined;
  return {
    id,
    kind,
    text,
    name: textOr(fields.name) ?? kind,
    at: Number(fields.at) || 0,
    versions: [versions as Version[]].flat().filter((each) => typeof each?.text === 'string'),
    lives: livesOr(lives),
    robots: Array.isArray(robots) ? robots.map(String) : undefined,
    rules: textOr(fields.rules),
    origin: textOr(fields.origin),
  };
}

/** A name's stem and its file ending. The ".1" of "Exercise 3.1" is no ending. */
function partsOfName(kind: Kind, name: string): [stem: string, ending: string | undefined] {
  const ending = ENDINGS[kind].find((each) => name.toLowerCase().endsWith(each));
  return [name.slice(0, name.length - (ending?.length ?? 0)), ending];
}

/** Adds to a name, before its file ending if it has one. */
export function withSuffix(kind: Kind, name: string, suffix: string): string {
  const [stem] = partsOfName(kind, name);
  return stem + suffix + name.slice(stem.length);
}

/** The name to download it under: one that every system can store and the command can open. */
export function fileNameOf({ kind, name }: Pick<Work, 'kind' | 'name'>): string {
  const [stem, ending = ENDINGS[kind][0]!] = partsOfName(kind, name);
  const safe = stem
    .replace(/[\s\p{C}\\/:*?"<>|]+/gu, ' ')
    // With these, a file would be hidden, be read as an option, or be taken for a test or a type.
    .replace(/^[ .-]+|[ .]+$/g, '')
    .replace(/\.(d|test|spec|config)$/i, '-$1');
  return (safe || kind) + ending;
}

export function downloadWork(work: Work, text = work.text): void {
  download(fileNameOf(work), [text]);
}
