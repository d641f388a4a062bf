import { describeEvent } from '@robotwar/core';
import { describeCondition, describeOutcome, describeTeams } from '@robotwar/core/internal/viewing';
import type { ReactNode } from 'react';
import { styled, type Style } from '../../io/text.ts';
import { heading, Lines } from '../ui/boxes.tsx';
import { bold, dim, plain, wrap, type Size } from '../ui/text.ts';
import type { Viewer } from './viewer.ts';

export const EVENT_STYLES = {
  kill: ['bold', 'red'],
  'self-destruct': ['bold', 'red'],
  miss: 'yellow',
  upgrade: ['bold', 'yellow'],
  enter: 'green',
  say: 'cyan',
  send: 'blueBright',
  fault: 'magenta',
  end: 'bold',
} satisfies Record<string, Style>;

function closingLines({ playback, cutOff, command }: Viewer, width: number): string[] {
  if (!playback.timeline.isAtEnd) return [];
  const why = cutOff?.split('\n').map((line) => styled('yellow', plain(line))) ?? [];
  return [...why, `Repeat this battle: ${bold(plain(command))}`]
    .flatMap((text) => wrap(text, width - 1))
    .map((line) => ` ${line}`);
}

/** The selected robot's type and supplies in full, which the list may have had to shorten. */
function selectedLines({ playback, focus: { robot } }: Viewer): string[] {
  const { robots } = playback.timeline.state;
  const condition = robot === undefined ? '' : describeCondition(robots, robot);
  if (condition === '') return [];
  return [` ${bold(plain(robots[robot!]!.type))}: ${plain(condition)}`];
}

/** The latest events, each after its step. At the end, the command that repeats the battle. */
export function EventLog({ viewer, width, height }: Size & { viewer: Viewer }): ReactNode {
  const { focus, playback } = viewer;
  const { timeline } = playback;
  const { scenario } = timeline.state.header;
  const { robot, types } = playback.isByTurn && !focus.isLogFiltered ? {} : focus.logFilter;
  const teams = timeline.recording.lineup
    ? [` ${plain(describeTeams(timeline.state.result()))}`]
    : [];
  const selected = [...teams, ...selectedLines(viewer)].slice(0, height - 2);
  const room = height - 1 - selected.length;
  const events = timeline.latestEvents(room, { robot, types });
  if (robot !== undefined && timeline.state.end) events.push(...timeline.latestEvents(1));

  const margin = `${timeline.state.step}`.length + 1;
  const lines = events.flatMap(({ step, event }) => {
    const style = (EVENT_STYLES as Record<string, Style>)[event.type];
    const isEnd = event.type === 'end';
    const text = isEnd ? describeOutcome(timeline.state.result()) : describeEvent(event, scenario);
    return wrap(plain(text), width - margin - 1).map((line, row) => {
      const label = dim((row === 0 ? `${step}` : '').padStart(margin));
      return `${label} ${styled(style, line)}`;
    });
  });
  lines.push(...closingLines(viewer, width));

  const title = robot === undefined ? 'Events' : `Events of ${plain(scenario.robots[robot]!.name)}`;
  const note = types ? 'a adds looks, moves and shots' : '';
  const shown = [...selected, heading(title, note, width), ...lines.slice(-room)];
  return <Lines lines={shown} width={width} height={height} />;
}
