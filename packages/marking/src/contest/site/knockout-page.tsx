// One step at a time, for a projector. No step shows a result before its game was on the screen.
import type { VNode } from 'preact';
import { bullets } from '../../reports/parts.tsx';
import { GAMES_A_TIE, type Tie } from '../knockout.ts';
import script from './knockout.js.txt';
import { playersOf, sitePage, type Site } from './pages.tsx';

const ROUND_NAMES: Record<number, string> = { 4: 'Quarter-finals', 2: 'Semi-finals', 1: 'Final' };

const titleOf = ({ sides }: Tie): string => sides.map(({ name }) => name).join(' against ');
const resultOf = ({ winner, isLevel }: Tie): VNode => (
  <b>{`: ${winner.name} wins${isLevel ? ', by its better rank' : ''}`}</b>
);

function stepsOf(ties: readonly Tie[]): VNode[] {
  const round = ROUND_NAMES[ties.length];
  const draw = (decided: number): VNode => (
    <template>
      <h2>{round}</h2>
      <div class="draw">
        {bullets(ties.map((tie, at) => [titleOf(tie), at < decided && resultOf(tie)]))}
      </div>
    </template>
  );
  const gamesOf = (tie: Tie): VNode[] =>
    tie.games.map((game, index) => (
      <template>
        <h2>{`${round}: ${titleOf(tie)}, game ${index + 1}`}</h2>
        <p class="draw" data-result hidden>
          {game.caption}
        </p>
        {playersOf(game)}
      </template>
    ));
  return [draw(0), ...ties.flatMap((tie, at) => [...gamesOf(tie), draw(at + 1)])];
}

export function knockoutPage(site: Site, rounds: readonly (readonly Tie[])[]): string {
  if (rounds.length === 0) return sitePage(site, 'Knockout', <p>A knockout needs two entrants.</p>);
  const controls = (
    <p>
      <button id="back">Back</button> <button id="next">Next</button> Each match is the best of{' '}
      {GAMES_A_TIE} games. It does not change the leaderboard.
    </p>
  );
  return sitePage(site, 'Knockout', [controls, <div id="stage" />, rounds.map(stepsOf)], script);
}
