import { Box, useStdin } from 'ink';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Lines } from './boxes.tsx';
import { KeyNames } from './key-names.ts';
import { drawScreen } from './screen.ts';
import { wrap, type Size } from './text.ts';

const SMALLEST: Size = { width: 40, height: 14 };

interface Props {
  readonly display: { readonly columns: number; readonly rows: number };
  readonly onKey: (key: string, window: Size) => void;
}

/** Draws the top screen at the terminal's size, and reports each key by its name. */
export function Window({ display: { columns, rows }, onKey }: Props): ReactNode {
  const [width, height] = [Math.max(columns, SMALLEST.width), Math.max(rows, SMALLEST.height)];
  const size = { width, height };
  const press = useEffectEvent((key: string) => onKey(key, size));
  // Ink parts the sequences, but its `useInput` throws on some and passes the letters of others on as
  // keys. Its emitter is not a promised part of it, so package.json holds Ink to one minor version.
  const { setRawMode, internal_eventEmitter: inputs } = useStdin();
  useEffect(() => {
    const names = new KeyNames();
    inputs.on('input', (input: string) => names.of(input).forEach((name) => press(name)));
    setRawMode(true);
    return () => setRawMode(false);
  }, []);

  const plea = `Make the window at least ${SMALLEST.width} x ${SMALLEST.height}, or press q.`;
  if (width > columns || height > rows)
    return <Lines lines={wrap(plea, columns)} width={columns} />;
  return (
    <Box flexDirection="column" {...size}>
      {drawScreen(size)}
    </Box>
  );
}
