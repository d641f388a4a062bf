import { useState, type ReactNode } from 'react';
import { hintLine, keyCap, listMove, useKeys, type Hint } from './keys.ts';
import { Lines } from './lines.tsx';
import { Panel } from './panel.tsx';
import { clamp, fit, wrap } from './text.ts';
import { useWindowSize } from './window.tsx';

const KEYS_WIDTH = 14;

interface Props {
  readonly title: string;
  /** Paragraphs, and keys with what they do. */
  readonly entries: readonly (string | Hint)[];
  /** What y does. */
  readonly question?: { readonly does: string; onYes(): void };
  readonly onClose: () => void;
}

function linesOf(entry: string | Hint, width: number): string[] {
  if (typeof entry === 'string') return wrap(entry, width);
  const [keys, purpose] = entry;
  return wrap(purpose, width - KEYS_WIDTH).map(
    (line, row) => fit(row === 0 ? keyCap(keys) : '', KEYS_WIDTH) + line,
  );
}

/** A page of text that fills the window: the help, or what is wrong with a file. */
export function Reader({ title, entries, question, onClose }: Props): ReactNode {
  const { width, height } = useWindowSize();
  const [wanted, scroll] = useState(0);
  const page = height - 3;
  const lines = entries.flatMap((entry) => linesOf(entry, width - 4)).map((line) => ` ${line}`);
  const lastTop = Math.max(0, lines.length - page);
  const top = Math.min(wanted, lastTop);
  useKeys((key) => {
    const move = listMove(key, page);
    if (key === 'y' && question) question.onYes();
    else if (key === 'ctrl+z') return;
    else if (move === undefined) onClose();
    else scroll((from) => clamp(from + move, 0, lastTop));
  });
  const hints: Hint[] = lastTop > 0 ? [['↑↓', 'scroll']] : [];
  return (
    <>
      <Panel
        title={title}
        note={top < lastTop ? 'more below' : ''}
        lines={lines.slice(top)}
        width={width}
        height={height - 1}
      />
      <Lines
        lines={[
          hintLine(
            [...hints, ...(question ? [['y', question.does] as const] : []), ['esc', 'close']],
            width,
          ),
        ]}
        width={width}
      />
    </>
  );
}
