import { LIMITS } from '@robotwar/core/internal/model';
import { looksLikeReplay, looksLikeTrace } from '@robotwar/core/internal/replay';
import { decodeText, listed, looksBinary } from '@robotwar/core/internal/support';
import { parseExercise } from '@robotwar/exercises/internal/format';
import { parseWorld } from '@robotwar/wumpus';
import { kindOfFile } from '../documents/file-kind.ts';
import { keepReplay, replayOf } from '../documents/replay-file.ts';
import { digest, type Kind } from '../documents/work.ts';
import { messageOf, notices } from '../platform/notices.svelte.ts';
import { route, type Screen } from '../platform/route.svelte.ts';
import { gentleBatchesOf } from '../workers/batches.ts';
import { lineUp } from './line-up.svelte.ts';
import { workspace } from './workspace.svelte.ts';

const MOST_REPLAY_BYTES = 200_000_000;
const SCREEN_FOR: Readonly<Record<Kind, Screen>> = {
  scenario: 'battle',
  replay: 'battle',
  robot: 'robot',
  agent: 'agent',
  cave: 'wumpus',
  exercise: 'lessons',
};

/** Reads it to its end, so that a damaged one is never shown as a battle. Returns its digest. */
async function checkReplay(name: string, text: string): Promise<string> {
  let events = 0;
  for await (const batch of gentleBatchesOf((await replayOf(text, name)).events()))
    events += batch.length;
  return digest(`${events} ${text.length} ${text.slice(0, 50_000)} ${text.slice(-50_000)}`);
}

/** Throws if it is of no use, and then adds nothing. Returns what else the user should know. */
export async function openText(kind: Kind, name: string, text: string): Promise<string[]> {
  const content = { kind, name, text, rules: undefined as string | undefined };
  const remarks: string[] = [];
  if (kind === 'replay') content.text = await checkReplay(name, text);
  if (kind === 'exercise') content.name = parseExercise(text, name).title ?? name;
  if (kind === 'cave') {
    const { rules, notes = [] } = parseWorld(text, { file: name });
    content.rules = rules;
    remarks.push(`${name} is under the ${rules} rules.`);
    remarks.push(...notes.map(({ message }) => `Note: ${message}.`));
  }
  const work = workspace.library.add(content);
  if (kind === 'replay' && !(await keepReplay(work.id, text)))
    remarks.push('This browser cannot store the replay, so a reload will lose it.');
  workspace.open(work);
  return remarks;
}

async function textOf(file: File): Promise<string> {
  const read = async (blob: Blob): Promise<string> =>
    decodeText(new Uint8Array(await blob.arrayBuffer()));
  const start = await read(file.slice(0, 4096));
  if (looksBinary(start)) throw new Error(`${file.name} is not a plain text file.`);
  const isRecord = looksLikeReplay(start) || looksLikeTrace(start);
  const most = isRecord ? MOST_REPLAY_BYTES : LIMITS.scenarioBytes;
  if (file.size > most) throw new Error(`${file.name} is over the limit of ${most / 1e6} MB.`);
  return (await read(file)).replace(/\r+\n?/g, '\n');
}

/** Adds files of any kind that the page knows to the workspace, and goes to their screen. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const [opened, remarks, problems]: [string[], string[], string[]] = [[], [], []];
  let shown: Kind | undefined;
  for (const file of files) {
    try {
      const text = await textOf(file);
      const kind = kindOfFile(file.name, text);
      remarks.push(...(await openText(kind, file.name, text)));
      opened.push(file.name);
      // A robot comes with a scenario, or an agent with a cave, to be seen in it.
      if (shown === undefined || (kind !== 'robot' && kind !== 'agent')) shown = kind;
    } catch (problem) {
      problems.push(messageOf(problem));
    }
  }
  const news = opened.length > 0 ? [[`Opened ${listed(opened)}.`, ...remarks].join(' ')] : [];
  if (problems.length > 0) notices.complain([...news, ...problems].join('\n'));
  else if (news[0]) notices.tell(news[0]);
  const hasMistake = shown === 'scenario' && !lineUp.report.scenario && !lineUp.isPending;
  if (shown) route.go(hasMistake ? 'scenario' : SCREEN_FOR[shown]);
}
