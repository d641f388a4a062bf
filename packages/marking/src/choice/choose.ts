import type { Task } from '@robotwar/exercises/internal/task';
import { digestOfText, type CodeFile } from './candidates.ts';
import { holdTrial, openingOf, type TrialGames } from './trial.ts';
import { hasPlayed, type Played, type Tried } from './try-candidate.ts';

export const CHOICE_LIMITS = { files: 200, players: 40 };

export interface Choice {
  /** With its results in the task's own games. Undefined if nothing plays. */
  readonly chosen: Played | undefined;
  /** All that were tried, the best first. Where there was a trial, with their results in it. */
  readonly tried: readonly Tried[];
  /** Those that the trial found to be clearly worse. */
  readonly beaten: readonly Played[];
  /** How many a limit left untried. */
  readonly untried: number;
}

/** Copies of one player have the same code, wherever they lie and whatever their files are called. */
function identityOf({ file, sources, measured }: Played): string {
  return [measured.name, file.digest, ...[...sources.values()].map(digestOfText).sort()].join();
}

/** Among a player's ancestors, a student's class with a built-in one's name is "own Hunter". */
const isHeirOf = ({ measured: { buildsOn } }: Played, name: string): boolean =>
  buildsOn.includes(name) || buildsOn.includes(`own ${name}`);

/** A file's other classes compete too, but not those that its player is made from. */
function rivalsIn(tried: Tried): readonly string[] {
  if (!hasPlayed(tried)) return tried.others ?? [];
  return tried.measured.others.filter((name) => !isHeirOf(tried, name));
}

function withoutBases(players: readonly Played[]): Played[] {
  const isBase = ({ file, measured: { name } }: Played): boolean =>
    players.some(
      (heir) => heir.file === file && heir.measured.name !== name && isHeirOf(heir, name),
    );
  const distinct = new Map<string, Played>();
  for (const player of players.filter((each) => !isBase(each)))
    if (!distinct.has(identityOf(player))) distinct.set(identityOf(player), player);
  const ancestors = ({ measured }: Played): number => measured.buildsOn.length;
  // An heir that scores the same as its base in another file is the student's last word.
  return [...distinct.values()].sort((a, b) => ancestors(b) - ancestors(a));
}

/** Loads every file, holds a trial if several play, and plays the task's games with the best. */
export async function choose(files: CodeFile[], task: Task, games: TrialGames): Promise<Choice> {
  const shortest = openingOf(task, 1);
  // A lone file most likely counts, so it plays all its games at once.
  const firstTask = files.length === 1 ? task : shortest;
  const loaded: Tried[] = [];
  let untried = Math.max(0, files.length - CHOICE_LIMITS.files);
  for (const file of files.slice(0, CHOICE_LIMITS.files)) {
    const first = await games.play({ file }, firstTask);
    loaded.push(first);
    const rivals = rivalsIn(first);
    untried += Math.max(0, rivals.length - CHOICE_LIMITS.players);
    for (const className of rivals.slice(0, CHOICE_LIMITS.players))
      loaded.push(await games.play({ file, className }, shortest));
  }
  const players = withoutBases(loaded.filter(hasPlayed));
  untried += players.splice(CHOICE_LIMITS.players).length;
  const hasTrial = players.length > 1;
  const { ranking, beaten } = hasTrial
    ? await holdTrial(players, task, games)
    : { ranking: players, beaten: [] };

  const tried = [...ranking, ...loaded.filter((each) => !hasPlayed(each))];
  for (const [at, best] of ranking.entries()) {
    if (!hasPlayed(best)) break;
    const isMeasured = files.length === 1 && best.className === undefined;
    const result = isMeasured ? loaded[0]! : await games.play(best, task);
    if (!hasTrial || !hasPlayed(result)) tried[at] = result;
    if (hasPlayed(result))
      return { chosen: result, tried, beaten: beaten.filter((each) => each !== best), untried };
  }
  return { chosen: undefined, tried, beaten: [], untried };
}
