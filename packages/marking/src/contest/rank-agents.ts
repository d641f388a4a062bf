// Agents are ranked by their scores on the same worlds. The site shows other worlds than those.
import { deriveSeed } from '@robotwar/core';
import type { Measured, ShownGame } from '@robotwar/exercises/internal/results';
import { describeSetting, type CaveTask } from '@robotwar/exercises/internal/task';
import type { RulesName } from '@robotwar/wumpus';
import { trialOf } from '../choice/trial.ts';
import type { Scale } from '../marks/results.ts';
import { formatScore } from '../marks/words.ts';
import type { Entrant, Exhibit, Ranking, Standing } from './contest.ts';
import type { Workers } from './workers.ts';

const SHOWN_WORLDS = 30;
/** An entrant's page compares it with this many on each side of it. */
const NEIGHBOURS = 10;

function shareOfWorlds({ scores }: Measured, other: Measured): number {
  const lead = scores.reduce((sum, each, at) => sum + Math.sign(each - other.scores[at]!), 0);
  return (1 + lead / scores.length) / 2;
}

export function rankAgents(
  results: ReadonlyMap<Entrant, Measured>,
  { task, scale, workers }: { task: CaveTask; scale: Scale; workers: Workers },
): Omit<Ranking, 'played'> {
  const ranked = [...results].sort(([, a], [, b]) => b.score - a.score);
  const rules = ranked[0]![1].variant as RulesName;
  const standings = ranked.map(([entrant, own], place): Standing => {
    const near = ranked.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS + 1);
    const against = near
      .filter(([other]) => other !== entrant)
      .map(([other, theirs]) => ({
        entrant: other,
        games: own.scores.length,
        score: shareOfWorlds(own, theirs),
      }));
    return { entrant, rating: own.score, low: own.low, high: own.high, games: own.games, against };
  });
  const landmarks = [scale.zero, scale.full].flatMap(({ name, score }): Standing[] => {
    if (name === null) return [];
    const entrant = { version: name, name: name.replace(/\.\w+$/, ''), word: name, number: 0 };
    return [{ entrant, rating: score, low: NaN, high: NaN, games: 0, against: [] }];
  });

  const onOtherWorlds = (
    entrant: Entrant,
    worlds: number,
    index: number,
  ): Promise<{ score: number; worst: readonly ShownGame[] }> => {
    const seed = deriveSeed(task.seed, -100 - index);
    return workers.run('showCaves', {
      entrant,
      task: { ...(trialOf(task, 0) as CaveTask), rules, worlds, seed },
    });
  };
  // A fault's message can quote the student's code, and name their files.
  const playerOf = ({ picture, moves }: ShownGame, title?: string): Exhibit['players'][number] => {
    const fault = moves!.fault && 'an error or an illegal action';
    return { kind: 'cave', title, data: { ...picture, rules, actions: moves!.actions, fault } };
  };
  return {
    standings: [...standings, ...landmarks].sort((a, b) => b.rating - a.rating),
    ...{ troubles: [], measure: 'Score' },
    games: standings.reduce((sum, { games }) => sum + games, 0),
    setting: `All agents played the same ${describeSetting(task)} under ${rules} rules. The games that you can watch are on other worlds.`,
    format: (score) => formatScore(score, rules),
    async gamesOf(entrant) {
      const { worst } = await onOtherWorlds(entrant, SHOWN_WORLDS, -1);
      const caption = `One of its worst games in ${SHOWN_WORLDS} worlds.`;
      return worst.map((game) => ({ caption, lead: 0, players: [playerOf(game)] }));
    },
    async meet(first, second, index) {
      const sides = [first, second];
      const games = await Promise.all(sides.map((each) => onOtherWorlds(each, 1, index)));
      const scores = games.map(
        ({ score, worst }, at) =>
          `${sides[at]!.name} ${worst.length > 0 ? `scores ${formatScore(score, rules)}` : 'could not play'}.`,
      );
      return {
        caption: scores.join(' '),
        lead: Math.sign(games[0]!.score - games[1]!.score) || 0,
        players: games.flatMap(({ worst }, at) =>
          worst.slice(0, 1).map((game) => playerOf(game, sides[at]!.name)),
        ),
      };
    },
  };
}
