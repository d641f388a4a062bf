// The boxes that every screen is made of.
import { Box, Transform } from 'ink';
import type { ReactNode } from 'react';
import { hasColour, styled, widthOf } from '../../io/text.ts';
import { wayOut } from './screen.ts';
import { bold, clip, dim, keyCap, plain, spread } from './text.ts';

interface LinesProps {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height?: number;
}

/**
 * Lines of text in a box of a fixed size. They reach Ink through a transform, because it keeps for
 * good every text that it measures, and a battle makes new ones all the time.
 */
export function Lines({ lines, width, height = lines.length }: LinesProps): ReactNode {
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Transform transform={(_blank, row) => clip(lines[row] ?? '', width)}>
        {Array<string>(height).fill(' ').join('\n')}
      </Transform>
    </Box>
  );
}

/** A rule with a title near its left end and, if there is room, a note near its right end. */
export function heading(title: string, note: string, width: number): string {
  const left = ` ${bold(clip(title, width - 4))} `;
  const room = width - 2 - widthOf(left);
  const right = note !== '' && widthOf(note) + 3 <= room ? ` ${note} ` : '';
  return dim('─') + left + dim(`${'─'.repeat(Math.max(0, room - widthOf(right)))}${right}─`);
}

type PanelProps = Required<LinesProps> & { readonly title: string; readonly note: string };

/** Lines in a titled frame. The size includes the frame. */
export function Panel({ title, note, lines, width, height }: PanelProps): ReactNode {
  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      <Lines lines={[dim('╭') + heading(title, note, width - 2) + dim('╮')]} width={width} />
      <Box borderStyle="round" borderTop={false} borderDimColor={hasColour()}>
        <Lines lines={lines} width={width - 2} height={height - 2} />
      </Box>
    </Box>
  );
}

export type Hint = readonly [keys: string, purpose: string];

/** As many of the hints as fit. The last two, help and the way out, always stay. */
export function hintLine(hints: readonly (Hint | false)[], width: number): string {
  const texts = hints.flatMap((hint) => (hint ? `${keyCap(hint[0])} ${dim(hint[1])}` : []));
  while (texts.length > 2 && widthOf(texts.join('  ')) >= width) texts.splice(-3, 1);
  return ` ${texts.join('  ')}`;
}

interface FrameProps {
  readonly title: readonly [game: string, subject: string, facts: string];
  readonly hints: readonly (Hint | false)[];
  /** It takes the place of the hints. */
  readonly notice?: string;
  readonly width: number;
  readonly children: ReactNode;
}

/** A screen's body, between its title and a line with its keys. */
export function Frame({ title, hints, notice, width, children }: FrameProps): ReactNode {
  const [game, subject, facts] = title;
  const badge = styled(['bold', 'inverse', 'cyan'], ` ${game} `);
  const footer = notice
    ? ` ${styled(['bold', 'yellow'], plain(notice))}`
    : hintLine([...hints, ['?', 'help'], ['q', wayOut()]], width);
  return (
    <>
      <Lines lines={[spread(`${badge} ${plain(subject)}`, `${facts} `, width)]} width={width} />
      {children}
      <Lines lines={[footer]} width={width} />
    </>
  );
}
