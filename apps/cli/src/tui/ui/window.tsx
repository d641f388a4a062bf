import { Box, useStdout } from 'ink';
import { createContext, useContext, useEffect, useReducer, type ReactNode } from 'react';
import { useKeys } from './keys.ts';
import { Lines } from './lines.tsx';
import { wrap } from './text.ts';

export interface WindowSize {
  readonly width: number;
  readonly height: number;
}

const SMALLEST: WindowSize = { width: 40, height: 14 };
const SizeContext = createContext(SMALLEST);

export function useWindowSize(): WindowSize {
  return useContext(SizeContext);
}

interface Props {
  readonly onInterrupt: () => void;
  readonly onSuspend: () => void;
  readonly children: ReactNode;
}

/** The root of every screen. It follows the terminal's size and takes Ctrl-C and Ctrl-Z. */
export function Window({ onInterrupt, onSuspend, children }: Props): ReactNode {
  const { stdout } = useStdout();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    stdout.on('resize', redraw);
    return () => void stdout.off('resize', redraw);
  }, [stdout]);
  useKeys((key) => {
    if (key === 'ctrl+c') onInterrupt();
    if (key === 'ctrl+z') onSuspend();
  });

  const width = Math.max(stdout.columns, SMALLEST.width);
  const height = Math.max(stdout.rows, SMALLEST.height);
  const fits = width === stdout.columns && height === stdout.rows;
  const plea = `Make the window at least ${SMALLEST.width} x ${SMALLEST.height}, or press q.`;
  return (
    <SizeContext value={{ width, height }}>
      {!fits && <Lines lines={wrap(plea, stdout.columns)} width={stdout.columns} />}
      <Box display={fits ? 'flex' : 'none'} flexDirection="column" width={width} height={height}>
        {children}
      </Box>
    </SizeContext>
  );
}
