// Which of a student's files is the one to mark, judged without running any.
import { posix } from 'node:path';
import { isScript, languageOf } from '@robotwar/programs/internal/loading';
import type { Role } from '@robotwar/programs/internal/process';

export interface CodeFile {
  /** With forward slashes. */
  readonly name: string;
  readonly text: string;
  /** A later upload has a higher one. */
  readonly order: number;
}

/** What a course or robotwar gives to every student. */
const GIVEN =
  /(^|\/)(RandomAI|ManualAI|World|wumpsim|WumpusWorld|WorldState|Percept|Action|Location|Orientation|robotwar(_\w+)?)\.(py|cpp|cc|java|h|hpp)$/i;
const COURSE_NAME = /(^|\/)(MyAI|PyAgent|Agent)\.\w+$/;
const SET_ASIDE =
  /(^|[^a-z])(old|backup|bak|copy|draft|starter|template|examples?|tests?|build|dist|out)([^a-z]|$)/i;
const READS_KEYS = /\binput\s*\(|\bcin\s*>>|<Python\.h>/;

/** Whether a file is a course's or ours, and so says nothing of the student. */
export function isGiven({ name, text }: Omit<CodeFile, 'order'>): boolean {
  const isBaseClass = /(^|\/)Agent\.(py|java|hpp)$/.test(name) && /abstract|virtual/.test(text);
  return GIVEN.test(name) || isBaseClass;
}

const stemOf = (name: string): string => name.replace(/\.\w+$/, '');

/** The other files that a script or a Python file imports, or that a Java class extends. */
function importsOf(file: CodeFile, all: readonly CodeFile[]): CodeFile[] {
  const pattern = isScript(file.name)
    ? /(?:from|require\(|import) *['"](\.[^'"\n]*?)(?:\.[cm]?[jt]s)?['"]/g
    : /(?:^[ \t]*(?:from|import)|\bextends) +\.?(\w+)/gm;
  const stems = new Set(
    [...file.text.matchAll(pattern)].map(([, stem]) => posix.join(posix.dirname(file.name), stem!)),
  );
  const isNamed = ({ name }: CodeFile): boolean =>
    stems.has(stemOf(name)) || stems.has(name.replace(/\/index\.\w+$/, ''));
  return all.filter(
    (other) => other !== file && languageOf(other.name) === languageOf(file.name) && isNamed(other),
  );
}

function usesInterface({ name, text }: CodeFile, role: Role): boolean {
  const language = languageOf(name);
  if (language?.speaksJson) return true;
  if (language === undefined)
    return text.includes(role === 'robot' ? '@robotwar/core' : '@robotwar/wumpus');
  if (role === 'agent') {
    const defines = /(\bdef |::|\bAction\s+)(getAction|Process|PyAgent_Process)\s*\(/.test(text);
    return defines || /(^|\/)MyAI\.\w+$/.test(name);
  }
  return { python: /\brobotwar\b/, cpp: /\bROBOTWAR_EXPORT\b/, java: /\bprotocol\b/ }[
    language.flag!
  ]!.test(text);
}

const hasHeir = ({ text }: CodeFile): boolean =>
  /\bextends\b|\binherit *\(|^class \w+ *\(/m.test(text);

/** The files that look like a robot or an agent, and those of them that another builds on. */
export function likelyPlayers(
  all: readonly CodeFile[],
  role: Role,
): { likely: CodeFile[]; bases: Set<CodeFile> } {
  const imports = new Map(all.map((file) => [file, importsOf(file, all)]));
  const users = new Set(all.filter((file) => usesInterface(file, role)));
  const direct = new Set(users);
  for (const user of users)
    for (const [file, used] of imports) if (used.includes(user)) users.add(file);
  const likely = all.filter(
    (file) => users.has(file) && (hasHeir(file) || (direct.has(file) && !isScript(file.name))),
  );
  return { likely, bases: new Set(likely.flatMap((file) => imports.get(file)!)) };
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** A course's shell comes in three languages, two of which a student leaves as they were. */
function versionOf({ name }: CodeFile): string {
  if (!COURSE_NAME.test(name)) return stemOf(name);
  return posix.dirname(name).replace(/cpp|c\+\+|java|python/gi, '');
}

export interface Ranking {
  /** The one to mark first. */
  readonly files: readonly CodeFile[];
  /** False if none looks like a player, so that these are merely all the code. */
  readonly areLikely: boolean;
  /** Why one file comes before another. */
  why(chosen: CodeFile, other: CodeFile): string;
}

export function rankFiles(code: readonly CodeFile[], role: Role): Ranking {
  const own = code.filter((file) => !isGiven(file));
  const { likely, bases } = likelyPlayers(own, role);
  const prefer = (test: (file: CodeFile) => boolean) => (a: CodeFile, b: CodeFile) =>
    Number(test(b)) - Number(test(a));
  const rules: [string, (a: CodeFile, b: CodeFile) => number][] = [
    ['it is a .command file', prefer(({ name }) => languageOf(name)?.speaksJson === true)],
    ['it is the most derived', prefer((file) => !bases.has(file))],
    [
      'the other is named as a draft, a test or a build',
      prefer(({ name }) => !SET_ASIDE.test(name)),
    ],
    [
      'the other reads the keyboard or only starts Python',
      prefer(({ text }) => !READS_KEYS.test(text)),
    ],
    [
      "it has the course's name for it",
      prefer(({ name }) => role === 'agent' && COURSE_NAME.test(name)),
    ],
    ['the other may be its helper', prefer(({ name }) => !/(^|\/)Agent\.\w+$/.test(name))],
    ['it is the latest upload', (a, b) => b.order - a.order],
    ['it is named final', prefer(({ name }) => /final/i.test(name))],
    ['it is the last by name', (a, b) => byName(versionOf(b), versionOf(a))],
    ['the other may be compiled from it', prefer(({ name }) => !/js$/i.test(name))],
    ['it is the longest', (a, b) => b.text.length - a.text.length],
  ];
  const decisive = (a: CodeFile, b: CodeFile): (typeof rules)[number] | undefined =>
    rules.find(([, order]) => order(a, b) !== 0);
  const files = (likely.length > 0 ? likely : own).toSorted(
    (a, b) => decisive(a, b)?.[1](a, b) ?? 0,
  );
  return {
    files,
    areLikely: likely.length > 0,
    why: (a, b) => decisive(a, b)?.[0] ?? 'it comes first',
  };
}
