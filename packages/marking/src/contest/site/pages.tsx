// The leaderboard and the entrants' pages. They show no source code, ids or paths.
import { counted, percent } from '@robotwar/core/internal/support';
import type { VNode } from 'preact';
import { page } from '../../reports/page.tsx';
import { playable, PLAYER_FILE } from '../../reports/player.tsx';
import { scorePlot } from '../../reports/score-plot.tsx';
import type { Entrant, Exhibit, Ranking, Standing } from '../contest.ts';
import type { Week } from '../league.ts';
import { placeIn } from '../results.ts';

export interface Site {
  readonly title: string;
  readonly version: string;
  readonly ranking: Ranking;
  /** This week is the last. */
  readonly weeks: readonly Week[];
}

export const pageOf = ({ number }: Entrant): string => `entrant-${number}.html`;

export function sitePage(
  { title, version }: Site,
  heading: string,
  body: VNode,
  script = '',
): string {
  const whole = (
    <>
      <nav>
        <a href="index.html">Leaderboard</a> · <a href="knockout.html">Knockout</a>
      </nav>
      <h1>{heading}</h1>
      {body}
      <p>
        <small>Made by robotwar {version}.</small>
      </p>
    </>
  );
  return page(`${heading}: ${title}`, whole, script, PLAYER_FILE);
}

export function playersOf({ players }: Exhibit): VNode {
  return (
    <div class="players">
      {players.map(({ kind, data, title }) => (
        <div>
          {title && <b>{title}</b>}
          {playable(kind, data, <p class="faint">This game plays here if scripts may run.</p>)}
        </div>
      ))}
    </div>
  );
}

function nameOf(entrant: Entrant): VNode {
  if (entrant.owner) return <a href={pageOf(entrant)}>{entrant.name}</a>;
  return <i class="faint">{entrant.name} (landmark)</i>;
}

function intervalOf({ low, high }: Standing, { format }: Ranking): string {
  return Number.isFinite(low) ? `${format(low)} to ${format(high)}` : '';
}

function movement(standing: Standing, weeks: readonly Week[]): VNode | false {
  const [before, now] = [-2, -1].map((week) => placeIn(weeks.at(week), standing)?.rank);
  if (now === undefined || weeks.length < 2 || before === now) return false;
  if (before === undefined) return <small>new</small>;
  return before > now ? (
    <small class="own">▲{before - now}</small>
  ) : (
    <small class="rival">▼{now - before}</small>
  );
}

function table(captions: readonly string[], rows: readonly VNode[]): VNode {
  return (
    <table class="contest">
      <thead>
        <tr>
          {captions.map((caption) => (
            <th>{caption}</th>
          ))}
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}

export function leaderboardPage(site: Site): string {
  const { ranking, weeks } = site;
  const { standings, format, measure } = ranking;
  const plotted = standings.map(({ rating, low, high }) => ({ score: rating, low, high }));
  const plot = scorePlot(plotted);
  const rows = standings.map((standing, at) => (
    <tr>
      <td>
        {placeIn(weeks.at(-1), standing)?.rank} {movement(standing, weeks)}
      </td>
      <td>{nameOf(standing.entrant)}</td>
      <td>{format(standing.rating)}</td>
      <td class="faint">{intervalOf(standing, ranking)}</td>
      <td class="plotted">{plot.bar(plotted[at]!)}</td>
    </tr>
  ));
  return sitePage(
    site,
    `${site.title}: week ${weeks.length}`,
    <>
      <p>
        {ranking.setting} The table rests on {counted(ranking.games, 'game')}. Where two intervals
        overlap much, more games could change the order.
      </p>
      {table(['Rank', 'Entrant', measure, '95 % interval', ''], rows)}
    </>,
  );
}

export function entrantPage(site: Site, standing: Standing, games: readonly Exhibit[]): string {
  const { ranking, weeks } = site;
  const { format, measure } = ranking;
  const results = standing.against
    .toSorted((a, b) => a.score - b.score)
    .map(({ entrant, games, score }) => (
      <tr>
        <td>{nameOf(entrant)}</td>
        <td>{percent(score)}</td>
        <td>{games}</td>
      </tr>
    ));
  const history = weeks.flatMap((week, at) => {
    const { rank, rating } = placeIn(week, standing) ?? {};
    if (rating === undefined) return [];
    return (
      <tr>
        {[at + 1, rank, format(rating)].map((cell) => (
          <td>{cell}</td>
        ))}
      </tr>
    );
  });
  return sitePage(
    site,
    standing.entrant.name,
    <>
      <p>
        Rank {placeIn(weeks.at(-1), standing)!.rank}. {measure} {format(standing.rating)} (
        {intervalOf(standing, ranking)}), from {counted(standing.games, 'game')}.
      </p>
      <h2>Games to watch</h2>
      {games.map((game) => [<p>{game.caption}</p>, playersOf(game)])}
      <h2>Against others</h2>
      <p>
        A win counts 1 and a draw a half.
        {measure === 'Score' && ' The higher score in a world wins.'}
      </p>
      {table(['Against', 'Share of the points', 'Games'], results)}
      <h2>History</h2>
      {table(['Week', 'Rank', measure], history)}
    </>,
  );
}
