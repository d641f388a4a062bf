import { describeEvent, type BattleEvent, type BattleResult } from '@robotwar/core';
import { WallMap } from '@robotwar/core/internal/model';
import type { BattleState } from '@robotwar/core/internal/replay';
import { counted } from '@robotwar/core/internal/support';
import { describeOutcome, mapLabelsOf } from '@robotwar/core/internal/viewing';
import { formatSections, formatTable, styled, type Style } from '../io/text.ts';
import { drawField, drawLegend } from './field-drawing.ts';

export const SHOW_LEVELS = ['all', 'actions', 'kills', 'result'] as const;
export type ShowLevel = (typeof SHOW_LEVELS)[number];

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

/** A battle as text, gathered until it is taken. */
export class Transcript {
  readonly #state: BattleState;
  readonly #show: ShowLevel;
  readonly #paint: typeof styled;
  readonly #labels: readonly string[];
  readonly #walls: WallMap | undefined;
  #text: string;
  #headedStep = 0;

  /** The caller applies each event to `state` after it has gone to `add`. */
  constructor(state: BattleState, show: ShowLevel, colour: boolean) {
    this.#state = state;
    this.#show = show;
    this.#paint = colour ? styled : (_, text) => text;
    const { scenario, seed, rules, isTrace } = state.header;
    const { width, height, steps, robots } = scenario;
    this.#labels = mapLabelsOf(scenario);
    this.#walls = WallMap.of(scenario);
    this.#text =
      `Robot War: ${counted(robots.length, 'robot')} on ${width} x ${height}, ` +
      `${counted(rules.lives, 'life', 'lives')} each, ` +
      (isTrace ? 'from a trace.\n' : `up to ${counted(steps, 'step')}. Seed ${seed}.\n`);
  }

  get length(): number {
    return this.#text.length;
  }

  take(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }

  add(event: BattleEvent): void {
    const { step, header } = this.#state;
    if (this.#show === 'result' || event.type === 'end' || event.type === 'draw') return;
    if (event.type === 'step') {
      if (this.#show === 'all' || (this.#show === 'actions' && step === 0)) this.#addField();
      return;
    }
    const colour = HIGHLIGHTS[event.type];
    // The first picture's legend tells where the robots start.
    if ((step === 0 && event.type !== 'fault') || (this.#show === 'kills' && colour === undefined))
      return;
    if (this.#headedStep !== step) this.#text += `\n${this.#paint('bold', `Step ${step}`)}\n`;
    this.#headedStep = step;
    const sentence = describeEvent(event, header.scenario);
    this.#text += `  ${this.#paint(colour, sentence)}\n`;
  }

  finish(): void {
    if (this.#show === 'all' || this.#show === 'actions') this.#addField();
    const result = this.#state.result();
    this.#text += `\n${this.#paint('bold', describeOutcome(result))}\n\n${standingsTable(result)}`;
  }

  #addField(): void {
    const { step } = this.#state;
    this.#text += `\n${step === 0 ? 'The field at the start' : `The field after step ${step}`}\n`;
    for (const line of drawField(this.#state, this.#labels, this.#walls)) this.#text += line;
    this.#text += drawLegend(this.#state, this.#labels);
  }
}
