// Robots play matches against each other, and are rated from all of them together.
import { deriveSeed } from '@robotwar/core';
import { eloOf, fitStrengths, type Match } from '@robotwar/core/internal/contests';
import { addTally, addValue, emptyTally } from '@robotwar/core/internal/support';
import { describeSetting, type RobotTask } from '@robotwar/exercises/internal/task';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import type { ResultCache } from '../class/result-cache.ts';
import type { Entrant, Exhibit, Ranking, Standing, Trouble } from './contest.ts';
import type { League, PlayedMatch } from './league.ts';
import { MATCHES, nextWave } from './schedule.ts';
import type { Workers } from './workers.ts';

export interface Matchmaking {
  /** Its rounds and its budget are those of one match. */
  readonly task: RobotTask;
  readonly workers: Workers;
  readonly earlier: Pick<League, 'matches' | 'troubles'>;
  /** Keeps each match as it ends, for a run that is interrupted. */
  readonly journal: ResultCache;
  onProgress(done: number, total: number): void;
}

/** The points of the games that an entrant's page shows, where it has such games. */
const SHOWN = [0, 0, 1];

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
        score: (a === own ? sum : count - sum) / count,
      }));
    const games = against.reduce((sum, each) => sum + each.games, 0);
    const [rating, low, high] = [eloOf(value), eloOf(value - margin), eloOf(value + margin)];
    return { entrant: entrants[own]!, rating, low, high, games, against };
  });
  return standings.sort((a, b) => b.rating - a.rating);
}

export async function rankRobots(
  all: readonly Entrant[],
  { task, workers, earlier, journal, onProgress }: Matchmaking,
): Promise<Ranking & Pick<League, 'matches'>> {
  const byVersion = new Map(all.map((entrant) => [entrant.version, entrant]));
  const troubles = earlier.troubles.filter(({ version }) => byVersion.has(version));
  let [matches, played] = [earlier.matches, 0];

  async function play(sides: readonly [Entrant, Entrant]): Promise<PlayedMatch | Trouble> {
    const versions = [sides[0].version, sides[1].version] as const;
    const before = matches.filter(
      (each) => each.sides[0] === versions[0] && each.sides[1] === versions[1],
    );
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
    onProgress(
      matches.length,
      Math.max(matches.length + wave.length, Math.ceil((entrants.length * MATCHES.most) / 2)),
    );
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
      const fitting = games.filter(
        (game) =>
          game.points === points &&
          shown.every((each) => each.points !== points || each.rival !== game.rival),
      );
      shown.push(...(points === 0 ? fitting.slice(-1) : fitting.slice(0, 1)));
    }
    return Promise.all(
      (shown.length > 0 ? shown : games.slice(0, 1)).map(({ rival, seeds, seat }) =>
        workers.run('showDuel', { sides: [entrant, rival], task, seeds, seat }),
      ),
    );
  }

  return {
    ...{ standings, troubles, matches, played, gamesOf, measure: 'Elo' },
    games: matches.reduce((sum, { points }) => sum + points.length, 0),
    setting: `The robots played duels ${describeSetting(task)}.`,
    format: (rating) => rating.toFixed(0),
    meet(first, second, index) {
      const seeds = [deriveSeed(task.seed, -100 - index)];
      return workers.run('showDuel', { sides: [first, second], task, seeds, seat: index % 2 });
    },
  };
}
