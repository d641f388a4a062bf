import { shorten } from '@robotwar/core/internal/support';
import { Game, type Action, type Rules } from '@robotwar/wumpus';
import {
  ACTION_LABELS,
  actionsForKeys,
  describeMoment,
  describeResult,
  MENU_ACTIONS,
} from '@robotwar/wumpus/internal/game';
import { print, printMessage } from '../io/output.ts';
import type { Cave } from './cave.ts';
import { drawCave } from './game-report.ts';

const LONGEST_WORD = 10_000;

function menuOf({ actions }: Rules): string {
  const numbered: readonly Action[] = MENU_ACTIONS;
  const items = [...new Set([...numbered, ...actions])].map((action, index) => {
    const key = numbered.includes(action) ? index + 1 : action[0];
    return `${key}: ${ACTION_LABELS[action]}`;
  });
  return [...items, 'q: Quit'].join('  ');
}

/** Each word as soon as it is complete, so that another program can play turn by turn. */
async function* typedWords(): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    // What is left of a byte-order mark and of UTF-16, which Windows writes.
    const text = (chunk as string).replace(/[\0\ufeff\ufffd]/g, '');
    const words = (unfinished + text).split(/[\s,;]+/);
    unfinished = words.at(-1)!.length > LONGEST_WORD ? '' : words.pop()!;
    yield* words;
  }
  yield unfinished;
}

/** False if the reader has gone. */
async function playKeys(game: Game): Promise<boolean> {
  for await (const word of typedWords()) {
    if (/^(q|quit)$/i.test(word)) break;
    const actions = actionsForKeys(word);
    if (!actions) printMessage(`"${shorten(word, 30)}" is not on the menu. ${menuOf(game.rules)}`);
    for (const action of actions ?? []) {
      const message = describeMoment(game.act(action), game.rules);
      if (!(await print(`> ${ACTION_LABELS[action]}\n${message}\n`))) return false;
      if (game.isOver) return true;
    }
  }
  return true;
}

/** The assignment's menu, on plain standard input and output. */
export async function playPiped({ world, rules: name, seed, file }: Cave): Promise<void> {
  const game = new Game(world, name);
  const { rules } = game;
  const title = `Wumpus World, ${name} rules.${file === undefined ? ` Seed ${seed}.` : ''}`;
  await print(`${title}\n${menuOf(rules)}\n\n${describeMoment(game.start, rules)}\n`);
  if (!game.isOver && !(await playKeys(game))) return;
  const map = game.isOver ? `${drawCave(world, rules)}\n` : '';
  await print(`\n${map}${describeResult(game, rules)}\n`);
}
