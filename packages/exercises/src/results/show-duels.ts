import { replayLines, type Point } from '@robotwar/core';
import { duelScenario, type DuelOptions } from '@robotwar/core/internal/contests';
import { DEFAULT_LIVES, formatScenario } from '@robotwar/core/internal/model';
import { counted } from '@robotwar/core/internal/support';
import type { DuelMeasurement, DuelRef, PlayedDuel } from '../games/duel-measurement.ts';
import type { CommandWords, FieldPicture, Measured } from './measured.ts';

interface Setting extends DuelOptions {
  readonly shownAs: string;
  readonly rivals: readonly { readonly name: string; readonly shownAs: string }[];
}

const ARENA_FILE = 'arena.txt';

/** The words of the command that plays a game. */
export function duelWords(
  entrants: readonly string[],
  seed: number,
  options: Omit<DuelOptions, 'seed' | 'arena'> & { arena?: string; sandbox?: boolean },
): (string | number)[] {
  const { arena, lives = DEFAULT_LIVES, team = 1, lookReach, sandbox } = options;
  return [
    ...['duel', ...entrants, '--seed', seed],
    ...(arena === undefined ? [] : ['--arena', arena]),
    ...(lives === DEFAULT_LIVES ? [] : ['--lives', lives]),
    ...(team === 1 ? [] : ['--team', team]),
    ...(lookReach === undefined ? [] : ['--look-reach', lookReach]),
    ...(sandbox ? [] : ['--no-sandbox']),
  ];
}

function duelCommand({ opponent, seed, seat }: DuelRef, setting: Setting): CommandWords {
  const sides = [setting.shownAs, setting.rivals[opponent]!.shownAs];
  const options = { ...setting, arena: setting.arena && ARENA_FILE, sandbox: true };
  return duelWords(seat === 0 ? sides : sides.reverse(), seed, options);
}

function pictureOf({ header: { scenario }, events, seat }: PlayedDuel): FieldPicture {
  const sides = scenario.robots.slice(0, 2).map(({ name }) => ({
    name,
    trails: [] as Point[][],
    deaths: [] as (Point & { step: number })[],
  }));
  const lastTrails: Point[][] = [];
  let step = 0;
  for (const event of events) {
    if (event.type === 'step') step = event.step;
    if (!('x' in event)) continue;
    const [cell, side] = [{ x: event.x, y: event.y }, sides[event.robot % 2]!];
    if (event.type === 'enter' || (event.type === 'jump' && event.landed))
      side.trails.push((lastTrails[event.robot] = [cell]));
    if (event.type === 'move') lastTrails[event.robot]!.push(cell);
    if (event.type === 'kill') sides[event.victim % 2]!.deaths.push({ ...cell, step });
    if (event.type === 'self-destruct') side.deaths.push({ ...cell, step });
  }
  const { width, height, walls } = scenario;
  return { kind: 'field', width, height, walls, sides: seat === 0 ? sides : sides.reverse() };
}

function captionOf({ outcome, lives, steps, faults }: PlayedDuel, rival: string): string {
  const result = { won: 'Won against', drawn: 'Drew with', lost: 'Lost to' }[outcome];
  const slips = faults === 0 ? '' : ` and ${counted(faults, 'fault')}`;
  return `${result} ${rival} after ${counted(steps, 'step')}, with ${counted(lives[0], 'life', 'lives')} to ${lives[1]}${slips}.`;
}

export function showDuels(
  { worst, faultGroups }: DuelMeasurement,
  setting: Setting,
): Pick<Measured, 'worst' | 'faultGroups' | 'files'> {
  const { arena, team, rivals } = setting;
  // Any built-in types can hold the seats, since only their positions count.
  const seats = arena && duelScenario(['Madbot', 'RoboTank'], arena, team);
  const files: Record<string, string> = seats ? { [ARENA_FILE]: formatScenario(seats) } : {};
  return {
    files,
    worst: worst.map((game, index) => {
      const file = `game-${index + 1}.jsonl`;
      const { header, events } = game;
      files[file] = [...replayLines({ header, events: () => events.values() })].join('');
      return {
        caption: captionOf(game, rivals[game.opponent]!.name),
        picture: pictureOf(game),
        seat: game.seat,
        file,
        command: ['watch', file],
      };
    }),
    faultGroups: faultGroups.map(({ game, at, ...group }) => ({
      ...group,
      first: `step ${at} against ${rivals[game.opponent]!.name}`,
      command: [...duelCommand(game, setting), '--show', 'kills'],
    })),
  };
}
