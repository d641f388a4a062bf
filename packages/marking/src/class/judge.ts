// What a worker does with one student's private copy.
import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { InputError } from '@robotwar/core';
import {
  decodeText,
  formatDiagnostics,
  listed,
  NoPlayerError,
  shorten,
} from '@robotwar/core/internal/support';
import type { Task } from '@robotwar/exercises/internal/task';
import { CannotRunError } from '@robotwar/programs/internal/system';
import { isChildProgram, isCode } from '@robotwar/programs/internal/loading';
import { type Confinement, type Protection, type Role } from '@robotwar/programs/internal/process';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { SOURCE_LIMITS } from '@robotwar/sandbox';
import { isGiven, rankFiles, type CodeFile, type Ranking } from '../intake/candidates.ts';
import type { PrivateCopy } from '../intake/unpack.ts';
import type { Status, Verdict } from '../marks/results.ts';
import { measure } from '../measuring/measure.ts';
import type { Sign } from '../similarity/similarity.ts';

export interface Judging {
  readonly task: Task;
  /** Undefined if programs may not run. */
  readonly protection: Protection | undefined;
  readonly secrets: readonly string[];
}

const MOST_TRIED = 10;
const MOST_NAMED = 4;

export function unmarked(status: Status, problem: string): Verdict {
  const nothing = { file: null, details: null, protection: null, code: null, measured: null };
  return { ...nothing, status, problem, choices: [], signature: [], isStarter: false };
}

function someOf(names: readonly string[]): string {
  return listed(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
      : names,
  );
}

function codeIn({ home, files }: PrivateCopy): CodeFile[] {
  return files
    .filter(({ name }) => isCode(name))
    .map(({ name, order }) => {
      // Loading will refuse one that is too large.
      const bytes = readFileSync(join(home, name)).subarray(0, SOURCE_LIMITS.bytes);
      return { name, order, text: decodeText(bytes) };
    });
}

function noCode({ files, unneeded, notes }: PrivateCopy, role: Role): Verdict {
  const names = [...files.map(({ name }) => name), ...unneeded];
  const found = names.length > 0 ? [`there is no ${role} in ${someOf(names)}`] : [];
  return unmarked('no-code', [...notes, ...found].join('; ') || 'no file was handed in');
}

function failure(error: InputError, home: string): Verdict {
  const asHandedIn = (text: string): string => text.replaceAll(home + sep, '');
  const { message, hint, line } = error.diagnostics.find(({ severity }) => severity === 'error')!;
  // A file that is not the student's is the teacher's or this machine's.
  const isOwn = error.file.startsWith(home) && !(error instanceof CannotRunError);
  const place = line === undefined ? error.file : `${error.file}:${line}`;
  const problem = asHandedIn(`${place}: ${message}${!isOwn && hint ? `; ${hint}` : ''}`);
  const details = isOwn ? asHandedIn(formatDiagnostics(error.file, error.diagnostics)) : null;
  return { ...unmarked(isOwn ? 'does-not-load' : 'not-run', shorten(problem, 600)), details };
}

async function judgeFile(
  file: CodeFile,
  home: string,
  { task, protection, secrets }: Judging,
  sign: Sign,
): Promise<Verdict> {
  const isProgram = isChildProgram(file.name);
  const identify = (
    sources: ReadonlyMap<string, string>,
  ): Pick<Verdict, 'file' | 'code' | 'signature' | 'isStarter'> => {
    const own = [...sources].filter(([name, text]) => !isGiven({ name, text }));
    return {
      file: file.name,
      code: fingerprintOf(own.map(([, text]) => text)),
      ...sign(own),
    };
  };
  const alone = (): ReturnType<typeof identify> => identify(new Map([[file.name, file.text]]));
  if (isProgram && protection === undefined) {
    return {
      ...unmarked('not-run', `${file.name} is a program, and runs only with --allow-programs`),
      ...alone(),
    };
  }
  const confinement: Confinement = { protection: protection ?? 'none', home, secrets };
  try {
    const subject = { word: join(home, file.name), shownAs: file.name.replace(/^.*\//, '') };
    const attempt = await measure(subject, task, confinement);
    const sources = new Map(
      [...attempt.sources].map(([path, text]) => [relative(home, path).replaceAll(sep, '/'), text]),
    );
    const ran = {
      ...identify(sources),
      protection: isProgram ? protection! : ('sandbox' as const),
    };
    if ('tooStrong' in attempt) return { ...unmarked('not-admitted', attempt.tooStrong), ...ran };
    const { measured } = attempt;
    const choices =
      measured.others.length === 0
        ? []
        : [`the class ${measured.name} plays, and not ${someOf(measured.others)}`];
    return { ...ran, status: 'marked', problem: null, details: null, choices, measured };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const verdict = { ...failure(error, home), ...alone() };
    const hasNoPlayer = verdict.status === 'does-not-load' && error instanceof NoPlayerError;
    return hasNoPlayer ? { ...verdict, status: 'no-code' } : verdict;
  }
}

function choiceAmong({ files, areLikely, why }: Ranking, chosen: CodeFile): string[] {
  const at = files.indexOf(chosen);
  const [before, after] = [files.slice(0, at), files.slice(at + 1)];
  const names = (list: readonly CodeFile[]): string => someOf(list.map(({ name }) => name));
  if (!areLikely) return [];
  return [
    ...(before.length > 0 ? [`there is nothing to play in ${names(before)}`] : []),
    ...(after.length > 0
      ? [`${chosen.name} is chosen over ${names(after)}, as ${why(chosen, after[0]!)}`]
      : []),
  ];
}

/** The first file by rank that holds a player counts, even if it is broken and another is not. */
export async function judge(copy: PrivateCopy, judging: Judging, sign: Sign): Promise<Verdict> {
  const role = judging.task.game === 'robots' ? 'robot' : 'agent';
  const ranking = rankFiles(codeIn(copy), role);
  let fallback: Verdict | undefined;
  for (const file of ranking.files.slice(0, MOST_TRIED)) {
    const verdict = await judgeFile(file, copy.home, judging, sign);
    const choices = [...choiceAmong(ranking, file), ...verdict.choices, ...copy.notes];
    const isSure = verdict.status === 'marked' || verdict.status === 'not-admitted';
    if (verdict.status !== 'no-code' && (ranking.areLikely || isSure))
      return { ...verdict, choices };
    // Code that looks like a player and has none lacks something, such as the word "export".
    if (ranking.areLikely) fallback ??= { ...verdict, status: 'does-not-load', choices };
    else if (verdict.status !== 'no-code') fallback ??= { ...verdict, choices };
  }
  return fallback ?? noCode(copy, role);
}
