// Robots play matches against each other, and are rated from all of them together.
import { deriveSeed } from '@robotwar/core';
import { eloOf, fitStrengths, type Match } from '@robotwar/core/internal/contests';
import { addTally, addValue, emptyTally } from '@robotwar/core/internal/support';
import { describeSetting, fileNameOf, opponentsOf } from '@robotwar/exercises/internal/task';
import type { Edition, RobotTask } from '@robotwar/exercises/internal/task';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { resultCache } from '../class/result-cache.ts';
import type { Workers } from '../class/workers.ts';
import type { Scales } from '../marks/results.ts';
import type * as jobs from './contest-worker.ts';
import type { Entrant, Exhibit, OnProgress, PlayedMatch } from './contest.ts';
import type { Ranking, Standing, Trouble } from './contest.ts';
import type { League } from './league.ts';
import { MATCHES, nextWave } from './schedule.ts';

interface Matchmaking {
  readonly task: RobotTask;
  /** Of one match. */
  readonly rounds?: number;
  readonly workers: Workers<typeof jobs>;
  readonly league: League;
  /** A folder that keeps each match as it ends, for a run that is interrupted. */
  readonly journal: string;
  readonly onProgress: OnProgress;
  onWarning?(warning: string): void;
}

export const ROUNDS = { toEnter: 5, aMatch: 10 };
/** A match may cost this many times the marking's budget, since a stubborn rival makes games long. */
const MATCH_BUDGET = 4;
/** The points of the games that an entrant's page shows, where it has such games. */
const SHOWN = [0, 0, 1];

export function withRounds(task: RobotTask, rounds: number, factor = 1): RobotTask {
  return { ...task, rounds, budget: (factor * task.budget * rounds) / task.rounds };
}

/** The opponents of the editions that were played. `code` changes with their files. */
export function landmarksOf(task: RobotTask, scales: Scales, code: string): Entrant[] {
  const editions = Object.keys(scales).sort() as Edition[];
  return [...new Set(editions.flatMap((each) => opponentsOf(task, each)))].map((word, at) => {
    const name = fileNameOf(word).replace(/\.\w+/, '');
    return { word, name, number: 0, version: name === word ? name : fingerprintOf([at, code]) };
  });
}

function indexed(entrants: readonly Entrant[], matches: readonly PlayedMatch[]): Match[] {
  const indexes = new Map(entrants.map(({ version }, index) => [version, index]));
  return matches.map(({ sides, points }) => {
    const scores = emptyTally();
    for (let at = 0; at < points.length; at += 2)
      addValue(scores, (points[at]! + points[at + 1]!) / 2);
    return { a: indexes.get(sides[0])!, b: indexes.get(sides[1])!, scores };
  });
}

function standingsOf(entrants: readonly Entrant[], matches: readonly PlayedMatch[]): Standing[] {
  const pairings = new Map<string, Match>();
  for (const match of indexed(entrants, matches)) {
    const known = pairings.get(`${match.a} ${match.b}`);
    if (known) addTally(known.scores, match.scores);
    else pairings.set(`${match.a} ${match.b}`, match);
  }
  const all = [...pairings.values()];
  const isSample = entrants.length - 1 > MATCHES.most;
  const standings = fitStrengths(entrants.length, all, isSample).map(({ value, margin }, own) => {
    const against = all
      .filter(({ a, b }) => a === own || b === own)
      .map(({ a, b, scores: { count, sum } }) => ({
        entrant: entrants[a === own ? b : a]!,
        games: 2 * count,
        share: (a === own ? sum : count - sum) / count,
      }));
    const games = against.reduce((sum, each) => sum + each.games, 0);
    const [score, low, high] = [eloOf(value), eloOf(value - margin), eloOf(value + margin)];
    return { entrant: entrants[own]!, score, low, high, games, against };
  });
  return standings.sort((a, b) => b.score - a.score);
}

export async function rankRobots(all: readonly Entrant[], settings: Matchmaking): Promise<Ranking> {
  const { rounds = ROUNDS.aMatch, workers, league, onProgress, onWarning } = settings;
  const task = withRounds(settings.task, rounds, MATCH_BUDGET);
  // Who is admitted, and who the landmarks are, changes no match.
  const rules = fingerprintOf({ ...task, against: 0, code: 0, entry: 0, given: 0, forbid: 0 });
  const earlier = league.rules === rules ? league : { matches: [], troubles: [] };
  if (earlier !== league && league.matches.length > 0)
    onWarning?.('the settings have changed, so all games are played again.');
  const journal = resultCache(settings.journal, rules);
  const byVersion = new Map(all.map((entrant) => [entrant.version, entrant]));
  const troubles = earlier.troubles.filter(({ version }) => byVersion.has(version));
  let [matches, played] = [earlier.matches, 0];

  async function play(sides: readonly [Entrant, Entrant]): Promise<PlayedMatch | Trouble> {
    const versions = [sides[0].version, sides[1].version] as const;
    const before = matches.filter((each) => each.sides.every((side, at) => side === versions[at]));
    const key = fingerprintOf([task.seed, versions, before.length]);
    const seed = parseInt(key.slice(0, 8), 16);
    const seeds = Array.from({ length: task.rounds }, (_, pair) => deriveSeed(seed, pair));
    const kept = journal.get<number[]>(key);
    const points = kept ?? (await workers.run('playMatch', { sides, task, seeds }));
    if ('reason' in points) return points;
    if (!kept) journal.keep(key, points);
    played += kept ? 0 : points.length;
    return { sides: versions, seed, points };
  }

  let entrants: Entrant[];
  for (;;) {
    for (const { version } of troubles) byVersion.delete(version);
    // In this order, the games do not depend on the order of the download.
    entrants = [...byVersion.keys()].sort().map((version) => byVersion.get(version)!);
    matches = matches.filter(({ sides }) => sides.every((version) => byVersion.has(version)));
    const wave = nextWave(entrants.length, indexed(entrants, matches), task.seed);
    if (wave.length === 0) break;
    const expected = Math.ceil((entrants.length * MATCHES.most) / 2);
    onProgress('matches', matches.length, Math.max(matches.length + wave.length, expected));
    const results = await Promise.all(wave.map(([a, b]) => play([entrants[a]!, entrants[b]!])));
    matches = [...matches, ...results.filter((each) => 'points' in each)];
    troubles.push(...results.filter((each) => 'reason' in each));
  }
  const standings = standingsOf(entrants, matches);
  const places = new Map(standings.map(({ entrant }, place) => [entrant.version, place]));

  /** Its losses to the weakest, and its win against the strongest. */
  function gamesOf(entrant: Entrant): Promise<Exhibit[]> {
    const games = matches.flatMap(({ sides, seed, points }) => {
      const side = sides.indexOf(entrant.version);
      if (side < 0) return [];
      const rival = byVersion.get(sides[1 - side]!)!;
      return points.map((each, at) => ({
        ...{ rival, seeds: [deriveSeed(seed, at >> 1)], seat: (at + side) % 2 },
        points: side === 0 ? each : 1 - each,
      }));
    });
    games.sort((a, b) => places.get(a.rival.version)! - places.get(b.rival.version)!);
    const shown: typeof games = [];
    for (const points of SHOWN) {
      const fitting = games.filter((game) => game.points === points);
      const rivals = shown.filter((each) => each.points === points).map(({ rival }) => rival);
      const fresh = fitting.filter(({ rival }) => !rivals.includes(rival));
      shown.push(...(points === 0 ? fresh.slice(-1) : fresh.slice(0, 1)));
    }
    return Promise.all(
      (shown.length > 0 ? shown : games.slice(0, 1)).map(({ rival, seeds, seat }) =>
        workers.run('showDuel', { sides: [entrant, rival], task, seeds, seat }),
      ),
    );
  }

  return {
    ...{ standings, rules, troubles, matches, played, gamesOf, measure: 'Elo' },
    games: matches.reduce((sum, { points }) => sum + points.length, 0),
    setting: `The robots played duels ${describeSetting(task)}.`,
    format: (elo) => elo.toFixed(0),
    meet(first, second, index) {
      const seeds = [deriveSeed(task.seed, -100 - index)];
      return workers.run('showDuel', { sides: [first, second], task, seeds, seat: index % 2 });
    },
  };
}
