import { Box, Transform } from 'ink';
import type { ReactNode } from 'react';
import { clip } from './text.ts';

interface Props {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height?: number;
}

/**
 * Lines of text in a box of a fixed size. They reach Ink through a transform, because it keeps for
 * good every text that it measures, and a battle makes new ones all the time.
 */
export function Lines({ lines, width, height = lines.length }: Props): ReactNode {
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Transform transform={(_blank, row) => clip(lines[row] ?? '', width)}>
        {Array<string>(height).fill(' ').join('\n')}
      </Transform>
    </Box>
  );
}
