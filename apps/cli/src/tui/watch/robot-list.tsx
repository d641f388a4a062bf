import type { BattleState, RobotState } from '@robotwar/core/internal/replay';
import { shortType, usesLeft } from '@robotwar/core/internal/viewing';
import type { ReactNode } from 'react';
import { styled, widthOf } from '../../io/text.ts';
import { Panel } from '../ui/boxes.tsx';
import { dim, fit, plain, scrollTo, spread, type Size } from '../ui/text.ts';
import type { Viewer } from './viewer.ts';

const MOST_HEARTS = 5;
const LONGEST_TYPE = 'TerminatorRoboCop'.length;
/** Room is kept for these, so that the columns stand still. */
const SUPPLIES_WIDTH = '30• h3 s3'.length;

/** The robots as the list shows them: those that are out come last, and at the end rank decides. */
export function listOrder(state: BattleState): number[] {
  const keys = state.end
    ? state.result().robots.map(({ rank }) => rank)
    : state.robots.map(({ status }) => Number(status === 'out'));
  return [...keys.keys()].sort((a, b) => keys[a]! - keys[b]!);
}

function livesOf({ lives }: RobotState, most: number): string {
  const hearts = most <= MOST_HEARTS ? '♥'.repeat(lives) : `♥${lives}`;
  const width = Math.max(3, most <= MOST_HEARTS ? most : `♥${most}`.length);
  return lives === 0 ? 'out'.padEnd(width) : styled('red', hearts.padEnd(width));
}

/** Its way to an upgrade or, in the 2025 edition, its shells and uses: " 7• h2 s3". */
function equipmentOf(robot: RobotState, state: BattleState): string {
  if (robot.loadout && robot.status === 'field') {
    const uses = usesLeft(robot.loadout).map(({ use, count }) => ` ${use[0]}${count}`);
    return `${robot.loadout.shells}•`.padStart(3) + styled('yellow', uses.join(''));
  }
  const progress = state.upgradeProgress(robot);
  if (progress === undefined) return dim(' - ');
  const { made, needed } = progress;
  return styled('yellow', '●'.repeat(made)) + dim('○'.repeat(needed - made));
}

function queueLine({ queue, robots }: BattleState, width: number): string {
  const names = [...queue].slice(0, width).map((robot) => plain(robots[robot]!.name));
  return ` ${dim('Queue:')} ${names.join(', ') || dim('empty')}`;
}

/** Each robot's type, lives, kills and progress, and the queue. At the end, the standings. */
export function RobotList({ viewer, width, height }: Size & { viewer: Viewer }): ReactNode {
  const { state } = viewer.playback.timeline;
  const selected = viewer.focus.robot;
  const { robots, header } = state;
  const order = listOrder(state);
  const ranks = state.end && state.result().robots.map(({ rank }) => rank);
  const room = height - (ranks ? 2 : 3);
  const count = order.length > room ? room - 1 : room;
  const first = scrollTo(order.indexOf(selected ?? -1), count, order.length);
  const shown = order.slice(first, first + count);

  const widest = (textOf: (robot: number) => string, least = 0): number =>
    Math.max(least, ...shown.map((robot) => widthOf(textOf(robot))));
  const rankWidth = ranks ? widest((robot) => `${ranks[robot]} `) : 0;
  const killsWidth = widest((robot) => `${robots[robot]!.kills}`, 2);
  const reserved = header.rules.edition ? SUPPLIES_WIDTH : 0;
  const equipmentWidth = widest((robot) => equipmentOf(robots[robot]!, state), reserved);
  const longestName = widest((robot) => plain(robots[robot]!.name));

  const lines = shown.map((robot) => {
    const { name, kills, status } = robots[robot]!;
    const rank = ranks ? `${ranks[robot]} `.padStart(rankWidth) : '';
    const mapLabel = styled(['bold', viewer.colourOf(robot)], viewer.labels[robot]!);
    const start = `${robot === selected ? '>' : ' '}${rank}${mapLabel} `;
    const lives = livesOf(robots[robot]!, header.rules.lives);
    const equipment = fit(equipmentOf(robots[robot]!, state), equipmentWidth);
    const end = ` ${lives} ${`${kills}`.padStart(killsWidth)} ${equipment}`;
    const between = width - 2 - widthOf(start + end) - 1;
    const nameWidth = Math.min(longestName, Math.max(between >> 1, between - LONGEST_TYPE));
    const type = shortType(robots[robot]!, between - nameWidth);
    const label = `${fit(plain(name), nameWidth)} ${fit(plain(type), between - nameWidth)}`;
    const style = robot === selected ? 'inverse' : status === 'field' ? undefined : 'dim';
    return start + styled(style, label) + end;
  });
  if (shown.length < order.length) {
    const range = `${first + 1}-${first + shown.length} of ${order.length}`;
    lines.push(dim(spread(` ${range}`, 'tab scrolls', width - 2)));
  }
  if (!ranks) lines[height - 3] = queueLine(state, width);
  const title = ranks ? 'Standings' : 'Robots';
  const note = `lives kills ${header.rules.edition ? 'supplies' : 'upgrade'}`;
  return <Panel {...{ title, note, lines, width, height }} />;
}
