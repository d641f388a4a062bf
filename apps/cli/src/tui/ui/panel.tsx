import { Box } from 'ink';
import type { ReactNode } from 'react';
import { hasColour } from '../../io/stdout.ts';
import { Lines } from './lines.tsx';
import { bold, clip, columnsOf, dim } from './text.ts';
import type { WindowSize } from './window.tsx';

/** A rule with a title near its left end and, if there is room, a note near its right end. */
export function heading(title: string, note: string, width: number): string {
  const left = ` ${bold(clip(title, width - 4))} `;
  const room = width - 2 - columnsOf(left);
  const right = note !== '' && columnsOf(note) + 3 <= room ? ` ${note} ` : '';
  return dim('─') + left + dim(`${'─'.repeat(Math.max(0, room - columnsOf(right)))}${right}─`);
}

interface Props extends WindowSize {
  readonly title: string;
  readonly note?: string;
  readonly lines: readonly string[];
}

/** Lines in a titled frame. The size includes the frame. */
export function Panel({ title, note = '', lines, width, height }: Props): ReactNode {
  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      <Lines lines={[dim('╭') + heading(title, note, width - 2) + dim('╮')]} width={width} />
      <Box borderStyle="round" borderTop={false} borderDimColor={hasColour()}>
        <Lines lines={lines} width={width - 2} height={height - 2} />
      </Box>
    </Box>
  );
}
