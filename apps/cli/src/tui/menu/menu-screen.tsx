import { withCommas } from '@robotwar/core/internal/support';
import type { ReactNode } from 'react';
import { styled } from '../../io/stdout.ts';
import { CaveScreen } from '../cave/cave-screen.tsx';
import { useModel } from '../model.ts';
import { titleLine } from '../ui/bars.ts';
import { hintLine, keyCap, listMove, useScreenKeys, type Exit, type Hint } from '../ui/keys.ts';
import { Lines } from '../ui/lines.tsx';
import { Reader } from '../ui/reader.tsx';
import { bold, clamp, columnsOf, dim, fit, plain, scrollTo } from '../ui/text.ts';
import { useWindowSize } from '../ui/window.tsx';
import { WithHelp } from '../ui/with-help.tsx';
import { Viewer } from '../watch/viewer.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import type { MenuItem } from './menu-items.ts';
import type { Menu } from './menu.ts';
import { Page } from './page.ts';

const NUMBERED_ITEMS = 9;
const HINTS: readonly Hint[] = [
  ['↑↓', 'choose'],
  ['1-9', 'open at once'],
  ['enter', 'open'],
  ['l', 'lessons'],
  ['?', 'help'],
  ['q', 'quit'],
];
const HELP: readonly (string | Hint)[] = [
  ['↑ ↓', 'choose; PgUp, PgDn, Home and End go further'],
  ['enter', 'open what is chosen'],
  ['1 to 9', 'open that one at once'],
  ['l', 'go to the next lesson'],
  ['ctrl+z', 'suspend; fg comes back'],
  ['q', 'quit, or from a game come back here'],
  '',
  'The scenarios, replays, caves and robots of the current folder are listed too. robotwar --help has the commands.',
];

interface Props {
  readonly menu: Menu;
  readonly exit: Exit;
}

/** The list's rows: a text as it is, or the index of an item. */
function rowsOf(items: readonly MenuItem[]): (string | number)[] {
  return items.flatMap(({ section }, index) =>
    section === items[index - 1]?.section ? index : ['', ` ${bold(section)}`, index],
  );
}

function itemLine(item: MenuItem, index: number, isSelected: boolean, nameWidth: number): string {
  const number = index < NUMBERED_ITEMS ? keyCap(`${index + 1}`) : ' ';
  const name = ` ${fit(plain(item.name), nameWidth)} `;
  if (!isSelected) return `   ${number}${name} ${dim(item.description)}`;
  return ` > ${number}${styled(['bold', 'inverse'], name)} ${item.description}`;
}

function List({ menu, exit }: Props): ReactNode {
  const { width, height } = useWindowSize();
  const page = height - 3;
  useScreenKeys(exit, (key) => {
    const move = listMove(key, page);
    if (move !== undefined) menu.select(menu.selected + move);
    else if (key === 'enter' || key === 'space') void menu.open(menu.selected);
    else if (key === 'l') menu.selectLesson();
    else if (/^[1-9]$/.test(key)) void menu.open(Number(key) - 1);
  });

  const { items, selected } = menu;
  const rows = rowsOf(items);
  const first = scrollTo(rows.indexOf(selected), page, rows.length);
  const shown = rows.slice(first, first + page);
  const shownItems = shown.flatMap((row) => (typeof row === 'number' ? items[row]! : []));
  const nameWidth = (item: MenuItem): number => {
    const peers = shownItems.filter(({ section }) => section === item.section);
    return clamp(Math.max(...peers.map(({ name }) => columnsOf(plain(name)))), 10, width - 16);
  };
  const lines = shown.map((row) =>
    typeof row === 'string'
      ? row
      : itemLine(items[row]!, row, row === selected, nameWidth(items[row]!)),
  );
  const place = `${withCommas(selected + 1)} of ${withCommas(items.length)}`;
  const facts = rows.length > page ? place : '';
  return (
    <>
      <Lines
        lines={[titleLine('robotwar', 'programmed agents on a grid', facts, width)]}
        width={width}
      />
      <Lines lines={lines} width={width} height={page + 1} />
      <Lines lines={[hintLine(HINTS, width)]} width={width} />
    </>
  );
}

export function MenuScreen({ menu, exit }: Props): ReactNode {
  useModel(menu);
  const { opened, isOpening } = menu;
  const back: Exit = { label: 'menu', leave: () => void menu.back() };
  if (opened instanceof Page) {
    const { title, lines, yes } = opened;
    if (isOpening)
      return <Reader title={plain(title)} entries={['Working…']} onClose={() => undefined} />;
    const question = yes && { does: yes.does, onYes: () => void menu.show(yes) };
    return (
      <Reader
        title={plain(title)}
        entries={lines.map(plain)}
        question={question}
        onClose={back.leave}
      />
    );
  }
  if (opened instanceof Viewer) return <WatchScreen viewer={opened} exit={back} />;
  if (opened) return <CaveScreen viewer={opened} exit={back} />;
  return (
    <WithHelp title="The menu" entries={HELP}>
      <List menu={menu} exit={exit} />
    </WithHelp>
  );
}
