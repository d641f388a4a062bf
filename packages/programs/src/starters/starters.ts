// What `new` can write. A language, a kind or a starter is one entry in a table here.
import { agentStarter, genericStarter, robotStarter } from '@robotwar/sandbox/starters';
import { cppAgentStarter, javaAgentStarter } from '../languages/java/starters.ts';
import { cppGenericStarter, cppRobotStarter, writeRobotHeader } from '../languages/cpp/starters.ts';
import { writeEditorTypes } from './editor-types.ts';
import {
  pythonAgentStarter,
  pythonGenericStarter,
  pythonRobotStarter,
} from '../languages/python/starters.ts';

export interface Language {
  readonly title: string;
  /** The option that chooses it. The default language has none. */
  readonly flag?: string;
  /** The first is the one that a starter gets unless its name has another. */
  readonly endings: readonly string[];
  /** Class names that the language or a starter's own code has a use for. */
  readonly taken: RegExp;
}

export const LANGUAGES = {
  ts: {
    title: 'TypeScript',
    endings: ['.ts'],
    taken: /^((Moving|Seeing|Shooting)Robot|Weapon|Agent|Action|Percept|Math|Object)$/,
  },
  py: {
    title: 'Python',
    flag: 'python',
    endings: ['.py'],
    taken: /^((Moving|Seeing|Shooting)Robot|Weapon|Action|Percept|Orientation|None|True|False)$/,
  },
  cpp: {
    title: 'C++',
    flag: 'cpp',
    endings: ['.cpp', '.cc'],
    taken:
      /^((Moving|Seeing|Shooting|Stepping|Thinking|Equipped)?Robot|(Moving|Seeing|Shooting|Robot)Upgrade|Upgrades|RobotType|Weapon|Offset|SeenCell|KnownEnemy|View|Line|Use|Agent|Action|NEIGHBOURS|ANYWHERE|NULL|EOF|FILE)$/,
  },
  java: {
    title: 'Java',
    flag: 'java',
    endings: ['.java'],
    taken: /^(Agent|Action|Random|System|Override|Object|String)$/,
  },
} satisfies Record<string, Language>;

/** The command that tries a file of each kind. */
export const KINDS = {
  robot: (file: string): string[] => ['tournament', file, 'RoboCop'],
  agent: (file: string): string[] => ['wumpus', 'eval', '--agent', file],
};

export interface Starter {
  readonly kind: keyof typeof KINDS;
  /** A kind's first starter gives its default language. */
  readonly language: Language;
  /** Chosen by `--generic`. */
  readonly generic?: true;
  /** The file, for a class of this name. */
  readonly text: (name: string) => string;
  /** Writes what goes beside the file, overwriting nothing, and returns the paths that it added. */
  readonly beside?: (folder: string) => string[];
  /** In place of its kind's command. */
  readonly next?: (file: string) => string[];
}

const ts = { language: LANGUAGES.ts, beside: writeEditorTypes };
const py = { language: LANGUAGES.py };
const cpp = { language: LANGUAGES.cpp };
const generic = {
  kind: 'robot',
  generic: true,
  next: (file: string) => ['tournament', file, 'GenericRobot'],
} as const;

export const STARTERS: readonly Starter[] = [
  { kind: 'robot', ...ts, text: robotStarter },
  { kind: 'robot', ...py, text: pythonRobotStarter },
  { kind: 'robot', ...cpp, text: cppRobotStarter, beside: writeRobotHeader },
  { ...generic, ...ts, text: genericStarter },
  { ...generic, ...py, text: pythonGenericStarter },
  { ...generic, ...cpp, text: cppGenericStarter, beside: writeRobotHeader },
  { kind: 'agent', ...ts, text: agentStarter },
  { kind: 'agent', ...py, text: pythonAgentStarter },
  { kind: 'agent', ...cpp, text: cppAgentStarter },
  { kind: 'agent', language: LANGUAGES.java, text: javaAgentStarter },
];
