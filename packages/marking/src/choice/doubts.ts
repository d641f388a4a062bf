// What the student and the teacher are told about the player that counts.
import { formatDiagnostics } from '@robotwar/core/internal/support';
import type { Task } from '@robotwar/exercises/internal/task';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import { HOOKS_OF, misspeltHooks } from '@robotwar/sandbox';
import { formatScore, someOf } from '../marks/words.ts';
import { allTokensOf } from '../similarity/tokens.ts';
import type { Choice } from './choose.ts';
import { openingOf, type TrialGames } from './trial.ts';
import { classOf, hasPlayed, type Failed, type Played, type Tried } from './try-candidate.ts';

/** The built-in players that bring a strategy. The others are a chassis, or play at random. */
const STRATEGIES = new Set([
  ...['Champion', 'Hunter', 'Lurker', 'Seeker', 'Spotter', 'Stalker', 'Sweeper', 'Tactician'],
  ...['BestAgent', 'CautiousAgent'],
]);
/** The rounds or worlds that a program plays a second time. */
const REPEATED = { robots: 2, wumpus: 20 };
const MOST_WARNINGS = 20;

const labelOf = ({ file, className }: Tried): string =>
  className === undefined ? file.name : `${file.name}:${className}`;

export function describeChoice(chosen: Played, { tried }: Choice): string[] {
  const { name, others } = chosen.measured;
  const inFile = tried.filter(({ file }) => file === chosen.file);
  const scored = ({ measured }: Played): string => formatScore(measured.score, measured.variant);
  const rivals = tried.filter(hasPlayed).filter(({ file }) => file !== chosen.file);
  const scores = rivals.map((each) => `${scored(each)} for ${labelOf(each)}`);
  const classes = new Set([...others, ...inFile.flatMap((each) => classOf(each) ?? [])]);
  classes.delete(name);
  return [
    rivals.length > 0 &&
      `${labelOf(chosen)} counts: it scored ${scored(inFile.find(hasPlayed)!)} in trial games, against ${someOf(scores)}`,
    classes.size > 0 && `the class ${name} plays, and not ${someOf([...classes])}`,
  ].filter((each) => each !== false);
}

/** A program can depend on chance that we cannot seed. Code in the sandbox cannot. */
export async function repeats(chosen: Played, task: Task, games: TrialGames): Promise<boolean> {
  if (!isChildProgram(chosen.file.name) || chosen.measured.stopped) return true;
  const again = await games.play(chosen, openingOf(task, REPEATED[task.game]));
  const { scores } = chosen.measured;
  return hasPlayed(again) && again.measured.scores.every((score, at) => score === scores[at]);
}

/** A player can also hand its turns to a built-in one that it does not extend. */
function strategyNamedIn({ file, sources }: Played): string | undefined {
  if (isChildProgram(file.name)) return undefined;
  const words = [...sources]
    .filter(([, text]) => [...STRATEGIES].some((name) => text.includes(name)))
    .flatMap(([name, text]) => allTokensOf({ name, text }));
  const own = new Set(
    words.filter((_, at) => words[at - 1]?.word === 'class').map(({ word }) => word),
  );
  return words.find(({ word }) => STRATEGIES.has(word) && !own.has(word))?.word;
}

export function doubtsAbout(chosen: Played, { tried, beaten }: Choice, repeats: boolean): string[] {
  const strategy = chosen.measured.buildsOn.find((base) => STRATEGIES.has(base));
  const named = strategy ?? strategyNamedIn(chosen);
  const broken = tried.filter(
    (each): each is Failed => each.status === 'does-not-load' || each.status === 'not-admitted',
  );
  return [
    beaten.length > 0 &&
      `the choice of file matters: ${someOf(beaten.map(labelOf))} would get less than ${labelOf(chosen)}`,
    broken.length > 0 &&
      `${labelOf(chosen)} counts, but ${someOf(broken.map(labelOf))} could not play (${broken[0]!.problem})`,
    strategy !== undefined &&
      `it builds on the built-in ${strategy}; --forbid ${strategy} refuses that`,
    named !== strategy && `its code uses the built-in ${named}; check whose strategy it plays`,
    !repeats &&
      'it played differently when the same games were repeated, so its mark can change from run to run',
  ].filter((each) => each !== false);
}

/** The warnings that loading gives in any other command. Programs have none. */
export function warningsOn({ file, sources }: Played, { game }: Task): string[] {
  if (isChildProgram(file.name)) return [];
  const files = [...sources].map(([path, text]) => ({ path, text }));
  const slips = misspeltHooks(files, HOOKS_OF[game === 'robots' ? 'robot' : 'agent']);
  const warnings = slips.map(({ path, diagnostic }) => formatDiagnostics(path, [diagnostic]));
  const more = warnings.splice(MOST_WARNINGS).length;
  return more === 0 ? warnings : [...warnings, `... and ${more} more`];
}
