import { EXAMPLE_PREFIX, EXAMPLE_SCENARIOS } from '@robotwar/exercises/internal/examples';
import { LESSONS } from '@robotwar/exercises/internal/lessons';
import { parseWorld } from '@robotwar/wumpus';
import easy from '../../../../../examples/worlds/course-easy.txt';
import guarded from '../../../../../examples/worlds/course-guarded.txt';
import large from '../../../../../examples/worlds/textbook-large.txt';
import small from '../../../../../examples/worlds/textbook-small.txt';
import wide from '../../../../../examples/worlds/uci-wide.txt';
import { passedLessons } from '../../lessons/progress.ts';
import type { CaveOptions } from '../../wumpus/cave.ts';
import { caveScreen } from '../cave/cave-screen.tsx';
import { CaveViewer } from '../cave/cave-viewer.ts';
import type { Opener } from '../ui/page.tsx';
import type { FolderFile } from './find-files.ts';
import { openFolderFile, playCave, watchFile } from './folder-items.ts';

export interface MenuItem {
  readonly section: string;
  readonly name: string;
  readonly description: string;
  /** Only a lesson has this. */
  readonly isPassed?: boolean;
  readonly open: Opener;
}

/** The first clause of an example's opening comment. */
const summaryOf = (text: string): string => /^# ([^,.\r\n]*)/.exec(text)?.[1] ?? '';

const BATTLES = [...EXAMPLE_SCENARIOS].map(([name, text]): MenuItem => ({
  section: 'Robot War: watch a battle',
  name,
  description: summaryOf(text),
  open: () => watchFile(EXAMPLE_PREFIX + name),
}));

function randomCave(name: string, description: string, options: CaveOptions): MenuItem {
  const section = 'Wumpus World: explore a random cave';
  return { section, name, description, open: () => playCave(undefined, options) };
}

const RANDOM_CAVES = [
  randomCave('course', 'Find the gold, with three arrows and a coach', { rules: 'course' }),
  randomCave('textbook', 'Grab the gold and climb out, for points', { rules: 'textbook' }),
  randomCave('uci', 'The same, in a cave of unknown size', { rules: 'uci' }),
  randomCave('agent', 'Watch the best agent play, and read its reasons', { agent: 'best' }),
];

function exampleCave(name: string, description: string, text: string): MenuItem {
  const cave = { ...parseWorld(text), seed: 0, file: name };
  const open: Opener = () => caveScreen(new CaveViewer({ cave }, {}));
  return { section: 'Example caves', name, description, open };
}

const EXAMPLE_CAVES = [
  exampleCave('course-easy', 'Logic alone finds this gold', easy),
  exampleCave('course-guarded', 'An arrow must open the way', guarded),
  exampleCave('textbook-small', 'There and back again', small),
  exampleCave('textbook-large', 'Eight cells each way', large),
  exampleCave('uci-wide', 'Only a bump tells where the walls are', wide),
];

function lessonItems(): MenuItem[] {
  const passed = passedLessons();
  return [...LESSONS].map(([name, lesson]) => ({
    section: 'Lessons',
    name,
    description: `${lesson.title}${passed.has(name) ? ' (passed)' : ''}`,
    isPassed: passed.has(name),
    open: async () => (await import('./lesson-page.ts')).lessonPage(lesson),
  }));
}

export function menuItems(files: FolderFile[]): MenuItem[] {
  const own = files.map((file) => ({
    section: 'This folder',
    name: file.name,
    description: file.kind === 'robot' ? 'robot: watch a duel' : file.kind,
    open: () => openFolderFile(file, files),
  }));
  return [...BATTLES, ...RANDOM_CAVES, ...own, ...lessonItems(), ...EXAMPLE_CAVES];
}
