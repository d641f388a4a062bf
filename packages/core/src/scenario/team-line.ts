import type { Team } from '../model/scenario.ts';
import { WORD, wordsOf, type SourceLine, type Word } from '../support/source-lines.ts';

export interface TeamLine {
  readonly line: SourceLine;
  readonly name: string;
  /** The words after the name, in groups that commas, semicolons or tabs separate. */
  readonly cells: readonly (readonly Word[])[];
  /** It stands above the header, where "Team 7: Ann, Bob" may be a title. */
  readonly mayBeTitle: boolean;
}

// The name is in quotes, or ends at a colon, or is one word.
const START =
  /^[\s,;]*team(?![^\s,;:=])[\s,;]*(?:["“]((?:[^"“”]|"")*)["”]\s*[:=]?|([^:=]*)[:=]|([^\s,;]*))/i;

/** Reads a line such as "team Red: Star, Jet"; undefined for any other kind of line. */
export function readTeamLine(line: SourceLine, mayBeTitle: boolean): TeamLine | undefined {
  const match = START.exec(line.content);
  if (match === null) return undefined;
  const [start, quoted, beforeColon, oneWord] = match;
  const name = quoted?.replaceAll('""', '"') ?? (beforeColon ?? oneWord!).replace(/[\s,;]+/g, ' ');
  const rest = ' '.repeat(start.length) + line.content.slice(start.length);
  const cells: Word[][] = [];
  let end = 0;
  for (const word of wordsOf(rest, WORD)) {
    if (end === 0 || /[,;\t]/.test(rest.slice(end, word.column))) cells.push([]);
    cells.at(-1)!.push(word);
    end = word.column - 1 + word.length!;
  }
  return { line, name: name.trim().normalize(), cells, mayBeTitle };
}

/** A cell is one robot's name, or several names with spaces between them. */
export function membersOf({ cells }: TeamLine, robots: ReadonlySet<string>): string[] {
  return cells.flatMap((cell) => {
    const words = cell.map(({ text }) => text.normalize());
    const whole = words.join(' ');
    if (robots.has(whole) || !words.some((word) => robots.has(word))) return [whole];
    return words.filter((word) => robots.has(word) || !/^(and|&)$/i.test(word));
  });
}

/** Lines that give one name make one team. */
export function teamsOf(lines: readonly TeamLine[], robots: ReadonlySet<string>): Team[] {
  const teams = new Map<string, string[]>();
  for (const line of lines) {
    if (!teams.has(line.name)) teams.set(line.name, []);
    teams.get(line.name)!.push(...membersOf(line, robots));
  }
  return [...teams].map(([name, members]) => ({ name, robots: members }));
}
