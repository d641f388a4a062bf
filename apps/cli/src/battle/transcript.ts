import { describeEvent, type BattleEvent, type BattleResult } from '@robotwar/core';
import { WallMap } from '@robotwar/core/internal/model';
import type { BattleState } from '@robotwar/core/internal/replay';
import { counted } from '@robotwar/core/internal/support';
import { describeOutcome, mapLabelsOf } from '@robotwar/core/internal/viewing';
import { formatSections, formatTable, styled, type Style } from '../io/text.ts';
import { drawField, drawLegend } from './field-drawing.ts';

export type ShowLevel = 'all' | 'actions' | 'kills' | 'result';

/** A battle as text: what comes first, what each event adds, and what comes last. */
interface Transcript {
  readonly start: string;
  add(event: BattleEvent): string;
  end(): string;
}

/** The events that `--show kills` keeps, and the colour of each. */
const HIGHLIGHTS: Partial<Record<BattleEvent['type'], Style>> = {
  kill: 'red',
  'self-destruct': 'red',
  upgrade: 'green',
  enter: 'cyan',
  fault: 'yellow',
};

function standingsTable({ robots, teams }: BattleResult): string {
  const byRank = (a: { rank: number }, b: { rank: number }): number => a.rank - b.rank;
  const teamRows = teams
    ?.toSorted(byRank)
    .map(({ rank, name, lives, kills, robots }) => [rank, name, lives, kills, robots.join(', ')]);
  const rows = robots
    .toSorted(byRank)
    .map((robot) => [robot.rank, robot.name, robot.type, robot.lives, robot.kills, robot.upgrades]);
  return formatSections(
    teamRows && formatTable([['Rank', 'Team', 'Lives', 'Kills', 'Robots'], ...teamRows], 'rlrrl'),
    formatTable([['Rank', 'Robot', 'Type', 'Lives', 'Kills', 'Upgrades'], ...rows], 'rllrrr'),
  );
}

/** The caller applies each event to `state` after it has gone to `add`. */
export function transcript(state: BattleState, show: ShowLevel, paint = styled): Transcript {
  const { scenario, seed, rules, isTrace } = state.header;
  const { width, height, steps, robots } = scenario;
  const [labels, walls] = [mapLabelsOf(scenario), WallMap.of(scenario)];
  let headedStep = 0;

  function field(): string {
    const title =
      state.step === 0 ? 'The field at the start' : `The field after step ${state.step}`;
    return `\n${title}\n${drawField(state, labels, walls)}${drawLegend(state, labels)}`;
  }

  return {
    start:
      `Robot War: ${counted(robots.length, 'robot')} on ${width} x ${height}, ` +
      `${counted(rules.lives, 'life', 'lives')} each, ` +
      (isTrace ? 'from a trace.\n' : `up to ${counted(steps, 'step')}. Seed ${seed}.\n`),
    add(event) {
      const [{ step }, { type }] = [state, event];
      if (show === 'result' || type === 'end' || type === 'draw') return '';
      if (type === 'step')
        return show === 'all' || (show === 'actions' && step === 0) ? field() : '';
      // The first picture's legend tells where the robots start.
      if ((step === 0 && type !== 'fault') || (show === 'kills' && !HIGHLIGHTS[type])) return '';
      const heading = headedStep === step ? '' : `\n${paint('bold', `Step ${step}`)}\n`;
      headedStep = step;
      return `${heading}  ${paint(HIGHLIGHTS[type], describeEvent(event, scenario))}\n`;
    },
    end() {
      const result = state.result();
      const outcome = `\n${paint('bold', describeOutcome(result))}\n\n${standingsTable(result)}`;
      return show === 'all' || show === 'actions' ? field() + outcome : outcome;
    },
  };
}
