// Agents are ranked by their scores on the same worlds. The site shows other worlds than those.
import { deriveSeed } from '@robotwar/core';
import type { Measured, ShownGame } from '@robotwar/exercises/internal/results';
import { describeSetting, type CaveTask } from '@robotwar/exercises/internal/task';
import type { RulesName } from '@robotwar/wumpus';
import { trialOf } from '../choice/trial.ts';
import type { Workers } from '../class/workers.ts';
import type { Scales } from '../marks/results.ts';
import { formatScore } from '../marks/words.ts';
import type * as jobs from './contest-worker.ts';
import { SOME_FAULT, type Entrant, type Exhibit, type Ranking, type Standing } from './contest.ts';

interface Played extends Pick<Ranking, 'rules' | 'played'> {
  readonly task: CaveTask;
  readonly scales: Scales;
  readonly workers: Workers<typeof jobs>;
}

const SHOWN_WORLDS = 30;
/** An entrant's page compares it with this many on each side of it. */
const NEIGHBOURS = 10;

function shareOf({ scores }: Measured, other: Measured): number {
  const lead = scores.reduce((sum, each, at) => sum + Math.sign(each - other.scores[at]!), 0);
  return (1 + lead / scores.length) / 2;
}

export function rankAgents(results: ReadonlyMap<Entrant, Measured>, facts: Played): Ranking {
  const { task, scales, workers, played } = facts;
  const ranked = [...results].sort(([, a], [, b]) => b.score - a.score);
  const rules = ranked[0]![1].variant as RulesName;
  const standings = ranked.map(([entrant, own], place): Standing => {
    const near = ranked.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS + 1);
    const { score, low, high, games, scores } = own;
    const against = near
      .filter(([other]) => other !== entrant)
      .map(([entrant, theirs]) => ({ entrant, games: scores.length, share: shareOf(own, theirs) }));
    return { entrant, score, low, high, games, against };
  });
  const landmarks = [scales[rules]!.zero, scales[rules]!.full].flatMap(
    ({ name, score }): Standing[] => {
      if (name === null) return [];
      const entrant = { version: name, name: name.replace(/\.\w+$/, ''), word: name, number: 0 };
      return [{ entrant, score, low: NaN, high: NaN, games: 0, against: [] }];
    },
  );

  function onOtherWorlds(entrant: Entrant, worlds: number, index: number) {
    const seed = deriveSeed(task.seed, -100 - index);
    const shown = { ...(trialOf(task, 0) as CaveTask), rules, worlds, seed };
    return workers.run('showCaves', [entrant, shown]);
  }
  const playerOf = ({ picture, moves }: ShownGame, title?: string): Exhibit['players'][number] => {
    const fault = moves!.fault && SOME_FAULT;
    return { kind: 'cave', title, data: { ...picture, rules, actions: moves!.actions, fault } };
  };
  return {
    standings: [...standings, ...landmarks].sort((a, b) => b.score - a.score),
    ...{ rules: facts.rules, played, matches: [], troubles: [], measure: 'Score' },
    games: standings.reduce((sum, { games }) => sum + games, 0),
    setting: `All agents played the same ${describeSetting(task)} under ${rules} rules. The games that you can watch are on other worlds.`,
    format: (score) => formatScore(score, rules),
    async gamesOf(entrant) {
      const { worst } = await onOtherWorlds(entrant, SHOWN_WORLDS, -1);
      const caption = `One of its worst games in ${SHOWN_WORLDS} worlds.`;
      return worst.map((game) => ({ caption, lead: 0, players: [playerOf(game)] }));
    },
    async meet(first, second, index) {
      const play = async (entrant: Entrant) => {
        const { score, worst } = await onOtherWorlds(entrant, 1, index);
        const outcome = worst[0] ? `scores ${formatScore(score, rules)}` : 'could not play';
        const players = worst[0] ? [playerOf(worst[0], entrant.name)] : [];
        return { score, players, caption: `${entrant.name} ${outcome}.` };
      };
      const [one, other] = await Promise.all([play(first), play(second)]);
      return {
        caption: `${one.caption} ${other.caption}`,
        lead: Math.sign(one.score - other.score) || 0,
        players: [...one.players, ...other.players],
      };
    },
  };
}
