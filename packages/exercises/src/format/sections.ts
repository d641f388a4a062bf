// Headings such as "[brief]" and "[starter cpp]", and the texts below them.
import { listed, nearestWord } from '@robotwar/core/internal/support';
import type { StarterLanguage } from './exercise.ts';
import { visibleText } from './setting-lines.ts';

const SECTIONS = ['brief', 'hint', 'starter', 'arena', 'chassis'] as const;

export type SectionName = (typeof SECTIONS)[number];

export interface Heading {
  readonly name: SectionName;
  readonly language?: StarterLanguage;
  /** What follows it on its line, unless that is a comment. */
  readonly rest: string;
}

const LANGUAGES: Readonly<Record<StarterLanguage, RegExp>> = {
  ts: /^(ts|typescript|js|javascript)$/i,
  cpp: /^(cpp|c\+\+|cc|cxx)$/i,
  py: /^(py|python3?)$/i,
  java: /^java$/i,
};

/** Lines that only one of the languages has, for a starter that does not name its own. */
const TELLTALES: readonly (readonly [StarterLanguage, RegExp])[] = [
  ['ts', /^(export |import .*['"])/m],
  ['cpp', /^#[ \t]*include\b/m],
  ['java', /^(public |import java|package )/m],
  ['py', /^(from \S+ import |import \w|def |class .*:[ \t]*$)/m],
];

const HEADING = /^(?:\*\*)?\[([^[\]]{1,30})\](?:\*\*)?(?:\s*:|\s|(?=#|\/\/|$))(.*)$/;
export const FENCE = /^\s*```\s*(\S*)/;

const languageNamed = (word: string): StarterLanguage | undefined =>
  (Object.keys(LANGUAGES) as StarterLanguage[]).find((each) => LANGUAGES[each].test(word));

export function languageOfStarter(lines: readonly string[]): StarterLanguage {
  const fenced = lines.map((line) => languageNamed(FENCE.exec(line)?.[1] ?? '')).find(Boolean);
  const text = lines.join('\n');
  return fenced ?? TELLTALES.find(([, pattern]) => pattern.test(text))?.[0] ?? 'ts';
}

/** A heading, or what is wrong with one. Undefined for ordinary content of the section `within`. */
export function readHeading(
  line: string,
  within: SectionName | undefined,
): Heading | { message: string; hint: string } | undefined {
  const [, label, after = ''] = HEADING.exec(visibleText(line)) ?? [];
  if (label === undefined) return undefined;
  const rest = after.replace(/^\s*(#|\/\/).*/, '').trim();
  const [word = '', ...others] = label.toLowerCase().match(/[^\s:.()_-]+/g) ?? [];
  const detail = others.filter((each) => each !== 'in' && each !== 'code').join(' ');
  const name = SECTIONS.find((each) => word === each || word === `${each}s`);
  // Code has lists in brackets too.
  const mayBeCode = within === 'starter' && /^\s/.test(line);
  if (mayBeCode && (word !== name || rest !== '')) return undefined;

  const message = `there is no section [${label}]`;
  if (name === undefined) {
    const nearest = nearestWord(word, SECTIONS);
    if (nearest && rest === '') return { message, hint: `did you mean [${nearest}]?` };
    const hint = `the sections are ${listed(SECTIONS.map((each) => `[${each}]`))}`;
    return within === undefined ? { message, hint } : undefined;
  }
  const hasLanguages = name === 'starter' || name === 'hint';
  const language = hasLanguages ? languageNamed(detail) : undefined;
  if (detail !== '' && language === undefined) {
    const details = hasLanguages ? ['', ' cpp', ' python', ' java'] : [''];
    const forms = details.map((each) => `[${name}${each}]`);
    return { message, hint: `write ${listed(forms, 'or')}` };
  }
  if (rest === '' || name === 'brief' || name === 'hint') return { name, language, rest };
  return { message: `[${name}] has text after it`, hint: 'start its text on the next line' };
}
