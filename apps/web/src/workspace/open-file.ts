import { readReplay } from '@robotwar/core';
import { LIMITS } from '@robotwar/core/internal/model';
import { looksLikeReplay } from '@robotwar/core/internal/replay';
import { checkScenario } from '@robotwar/core/internal/scenario';
import { decodeText, looksBinary } from '@robotwar/core/internal/support';
import { notices } from '../platform/notices.svelte.ts';
import { route } from '../platform/route.svelte.ts';
import { workspace } from './workspace.svelte.ts';

const MOST_REPLAY_BYTES = 200_000_000;

// What a scenario has, even one with mistakes, and a world file has not.
const SCENARIO_SIGN = /^[ \t]*(m\s*(by|x)\s*n|steps|turns|robots)\b/im;

function isScenario(text: string): boolean {
  return SCENARIO_SIGN.test(text) || checkScenario(text, workspace.standIns).scenario !== undefined;
}

async function openText(name: string, text: string): Promise<void> {
  if (looksLikeReplay(text)) {
    // Refuses a damaged header before the battle on show is given up.
    readReplay(text, { file: name });
    workspace.externalBattle = { title: `Replay of ${name}`, source: { name, text } };
    route.go('battle');
  } else if (/\.[mc]?[jt]s$/i.test(name)) {
    const field = text.includes('@robotwar/wumpus') ? 'agent' : 'robot';
    workspace.replace(field, text, `Opened ${name}.`);
    route.go(field);
  } else if (isScenario(text)) {
    workspace.replace('scenario', text, `Opened ${name}.`);
    route.go(workspace.report.scenario ? 'battle' : 'scenario');
  } else {
    const { caveFromFile } = await import('../documents/cave.ts');
    workspace.cave = caveFromFile(name, text);
    notices.tell(`Opened ${name} under the ${workspace.cave.rules} rules.`);
    route.go('wumpus');
  }
}

/** Opens a file of any kind that the page knows, and goes to its screen. */
export async function openFile(file: File): Promise<void> {
  const read = async (blob: Blob): Promise<string> =>
    decodeText(new Uint8Array(await blob.arrayBuffer()));
  try {
    const start = await read(file.slice(0, 4096));
    if (looksBinary(start)) throw new Error(`${file.name} is not a plain text file.`);
    const most = looksLikeReplay(start) ? MOST_REPLAY_BYTES : LIMITS.scenarioBytes;
    if (file.size > most) throw new Error(`${file.name} is over the limit of ${most / 1e6} MB.`);
    notices.dismiss();
    await openText(file.name, (await read(file)).replace(/\r+\n?/g, '\n'));
  } catch (problem) {
    notices.complain(problem);
  }
}
