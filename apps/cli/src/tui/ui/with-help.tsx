import { useState, type ReactNode } from 'react';
import type { Ticker } from '../ticker.ts';
import { useKeys, type Hint } from './keys.ts';
import { Reader } from './reader.tsx';

interface Props {
  readonly title: string;
  readonly entries: readonly (string | Hint)[];
  /** The screen's clock, which waits while the help is open. */
  readonly ticker?: () => Ticker;
  readonly children: ReactNode;
}

/** A screen that gives way to its help when ? is pressed. */
export function WithHelp({ title, entries, ticker, children }: Props): ReactNode {
  const [help, setHelp] = useState<{ wasRunning: boolean }>();
  useKeys((key) => {
    if (key !== '?' || help) return;
    setHelp({ wasRunning: ticker?.().isRunning ?? false });
    ticker?.().stop();
  });
  if (help === undefined) return children;
  const close = (): void => {
    if (help.wasRunning) ticker!().start();
    setHelp(undefined);
  };
  return <Reader title={title} entries={entries} onClose={close} />;
}
