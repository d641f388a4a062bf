// The leaderboard and the entrants' pages. They show no source code, ids or paths.
import { counted, percent } from '@robotwar/core/internal/support';
import type { ComponentChildren, VNode } from 'preact';
import { faint, page, table } from '../../reports/parts.tsx';
import { playable, PLAYER_FILE } from '../../reports/player.tsx';
import { scorePlot } from '../../reports/score-plot.tsx';
import type { Entrant, Exhibit, Ranking, Standing } from '../contest.ts';
import { placeIn, type Week } from '../league.ts';

export interface Site {
  readonly title: string;
  readonly version: string;
  readonly ranking: Ranking;
  /** This week is the last. */
  readonly weeks: readonly Week[];
}

export const pageOf = ({ number }: Entrant): string => `entrant-${number}.html`;

export function sitePage(
  site: Site,
  heading: string,
  body: ComponentChildren,
  script = '',
): string {
  const whole = (
    <div class="contest">
      <nav>
        <a href="index.html">Leaderboard</a> · <a href="knockout.html">Knockout</a>
      </nav>
      <h1>{heading}</h1>
      {body}
      <p>
        <small>Made by robotwar {site.version}.</small>
      </p>
    </div>
  );
  return page(`${heading}: ${site.title}`, whole, script, PLAYER_FILE);
}

export function playersOf({ players }: Exhibit): VNode {
  const shown = players.map(({ kind, data, title }) => (
    <div>{[title && <b>{title}</b>, playable(kind, data)]}</div>
  ));
  return <div class="players">{shown}</div>;
}

function nameOf({ entrant }: Pick<Standing, 'entrant'>): VNode {
  if (entrant.owner) return <a href={pageOf(entrant)}>{entrant.name}</a>;
  return <i class="faint">{entrant.name} (for comparison)</i>;
}

function intervalOf({ low, high }: Standing, { format }: Ranking): string {
  return Number.isFinite(low) ? `${format(low)} to ${format(high)}` : '';
}

/** With how it has changed since the week before. */
function rankOf(standing: Standing, weeks: readonly Week[]): ComponentChildren {
  const [before, now] = [-2, -1].map((week) => placeIn(weeks.at(week), standing)?.rank);
  if (now === undefined || weeks.length < 2 || before === now) return now;
  if (before === undefined) return [now, ' ', <small>new</small>];
  if (before > now) return [now, ' ', <small class="own">▲{before - now}</small>];
  return [now, ' ', <small class="rival">▼{now - before}</small>];
}

export function leaderboardPage(site: Site): string {
  const { ranking, weeks } = site;
  const { standings, format, measure } = ranking;
  return sitePage(site, `${site.title}: week ${weeks.length}`, [
    <p>
      {ranking.setting}{' '}
      {ranking.measure === 'Elo' && 'Elo is a rating: the higher one wins more often. '}The table is
      based on {counted(ranking.games, 'game')}. Where two intervals overlap much, more games could
      change the order.
    </p>,
    table(standings, [
      { title: 'Rank', cell: (each) => rankOf(each, weeks) },
      { title: 'Entrant', cell: nameOf },
      { title: measure, cell: (each) => format(each.score) },
      { title: '95 % interval', cell: (each) => faint(intervalOf(each, ranking)) },
      { title: '', kind: 'plotted', cell: scorePlot(standings).bar },
    ]),
  ]);
}

export function entrantPage(site: Site, standing: Standing, games: readonly Exhibit[]): string {
  const { ranking, weeks } = site;
  const { format, measure } = ranking;
  const results = standing.against.toSorted((a, b) => a.share - b.share);
  const history = weeks.flatMap((week, at) => {
    const place = placeIn(week, standing);
    return place ? { ...place, week: at + 1 } : [];
  });
  return sitePage(site, standing.entrant.name, [
    <p>
      Rank {history.at(-1)!.rank}. {measure} {format(standing.score)} (
      {intervalOf(standing, ranking)}), from {counted(standing.games, 'game')}.
    </p>,
    <h2>Games to watch</h2>,
    games.map((game) => [<p>{game.caption}</p>, playersOf(game)]),
    <h2>Against others</h2>,
    <p>
      A win counts 1 and a draw a half.
      {measure === 'Score' && ' The higher score in a world wins.'}
    </p>,
    table(results, [
      { title: 'Against', cell: nameOf },
      { title: 'Share of the points', cell: (each) => percent(each.share) },
      { title: 'Games', cell: (each) => each.games },
    ]),
    <h2>History</h2>,
    table(history, [
      { title: 'Week', cell: (each) => each.week },
      { title: 'Rank', cell: (each) => each.rank },
      { title: measure, cell: (each) => format(each.rating) },
    ]),
  ]);
}
