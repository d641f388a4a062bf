import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { looksLikeReplay, looksLikeTrace } from '@robotwar/core/internal/replay';
import { decodeText, looksBinary } from '@robotwar/core/internal/support';
import { isCode } from '@robotwar/programs/internal/loading';

type FileKind = 'scenario' | 'replay' | 'world' | 'robot';

export interface FolderFile {
  readonly name: string;
  readonly kind: FileKind;
}

const CANDIDATE = /^[^.]+$|^[^.].*\.(txt|jsonl?|ndjson|replay|scenario|world|in|dat|cfg|csv)$/i;
const SNIFF_BYTES = 2048;
const NATURAL_ORDER = new Intl.Collator('en', { numeric: true }).compare;
const SCENARIO_SIZE = /^\W*(m\W*(by|[x×*])\W*n|(battle)?field|grid)\b.*\d/im;
const SCENARIO_STEPS = /^\W*(steps?|turns?)\W*\d/im;
const WORLD_LINE = /^\s*((size|wumpus|gold|pit)\W*)?\d[\d\s,;]*((#|\/\/).*)?$/i;

/** Judges by the look of a file's start, so that one with a mistake is offered and explained. */
function kindOf(start: string): FileKind | undefined {
  // A battle's log has lines such as "Step 1" too.
  if (looksBinary(start) || /^Robot War: [\d,]+ robots? on /.test(start)) return undefined;
  if (looksLikeReplay(start)) return start.includes('"robotwar-replay"') ? 'replay' : undefined;
  if (looksLikeTrace(start)) return 'replay';
  if (SCENARIO_SIZE.test(start) || SCENARIO_STEPS.test(start)) return 'scenario';
  const lines = start.split(/[\r\n]+/).filter((line) => !/^\s*(#|\/\/|$)/.test(line));
  const data = lines.filter((line) => WORLD_LINE.test(line));
  const hasNumbers = (data.join(' ').match(/\d+/g)?.length ?? 0) >= 4;
  return hasNumbers && 2 * data.length >= lines.length ? 'world' : undefined;
}

const isRobot = (name: string, start: string): boolean =>
  !name.startsWith('robotwar') &&
  /@robotwar\/core|(from|import) robotwar\b|robotwar\.h/.test(start) &&
  !start.includes('@robotwar/wumpus');

/** Empty for folders, pipes and devices. */
async function startOf(name: string): Promise<string> {
  if (!(await stat(name)).isFile()) return '';
  return decodeText(await buffer(createReadStream(name, { end: SNIFF_BYTES - 1 })));
}

/** The current folder's scenarios, replays, worlds and robots. */
export async function findFiles(signal: AbortSignal): Promise<FolderFile[]> {
  const all = await readdir('.').catch(() => []);
  const names = all.filter((name) => CANDIDATE.test(name) || isCode(name));
  const found: FolderFile[] = [];
  for (const name of names.sort(NATURAL_ORDER)) {
    if (signal.aborted) break;
    const start = await startOf(name).catch(() => '');
    const kind = isCode(name) ? isRobot(name, start) && 'robot' : kindOf(start);
    if (kind) found.push({ name, kind });
  }
  return found;
}
