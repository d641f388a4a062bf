import { counted, listed } from '@robotwar/core/internal/support';
import { pairedLead } from '@robotwar/exercises/internal/games';
import type { Measured } from '@robotwar/exercises/internal/results';
import type { Variant } from '@robotwar/exercises/internal/task';
import type { Roster } from '../roster/roster.ts';
import { compareClass, type Comparison } from '../similarity/clusters.ts';
import {
  adviceOnBaselines,
  adviceOnCommonFiles,
  adviceOnLuck,
  commonFilesOf,
  commonFrom,
  concernsOf,
} from './attention.ts';
import { gradedResults, rosterOf, type GradedResult } from './graded-results.ts';
import {
  type ClassResults,
  type ClassSetup,
  type Scale,
  type Scales,
  type StudentResult,
} from './results.ts';
import { describeVariant, PROTECTION_WORDS, someOf } from './words.ts';

export interface Row extends GradedResult {
  /** Shared by those who cannot be told apart from the best of them. */
  readonly rank: number | null;
  readonly similarTo: readonly Row[];
  /** Why the teacher should look at it. */
  readonly concerns: readonly string[];
}

/** The students who played the same games, the best first. A class mostly has one. */
export interface Division {
  readonly variant: Variant;
  readonly scale: Scale;
  readonly rows: readonly (Row & { readonly measured: Measured })[];
}

export interface ClassReport {
  readonly setup: ClassSetup;
  readonly roster: Roster;
  readonly scales: Scales;
  /** By name. */
  readonly rows: readonly Row[];
  /** The largest first. */
  readonly divisions: readonly Division[];
  /** Its indexes are those of `rows`. */
  readonly comparison: Comparison;
  /** What the teacher should consider before signing the marks. */
  readonly advice: readonly string[];
  readonly notes: readonly string[];
}

type Draft = { -readonly [Key in keyof Row]: Row[Key] };
type Marked = Draft & { measured: Measured };

function assignRanks(bestFirst: readonly Marked[]): void {
  let leader: Marked | undefined;
  bestFirst.forEach((row, place) => {
    const isApart =
      !leader || pairedLead(leader.measured.scores, row.measured.scores).verdict === 'better';
    row.rank = isApart ? place + 1 : leader!.rank;
    if (isApart) leader = row;
  });
}

function divisionsOf(rows: readonly Draft[], { scales }: ClassResults): Division[] {
  const groups = new Map<string, Marked[]>();
  for (const row of rows.filter((each): each is Marked => each.measured !== null)) {
    const { variant, against } = row.measured;
    const key = JSON.stringify([
      against.length > 0 ? against.map(({ name }) => name) : variant,
      scales[variant],
    ]);
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((members) => {
      assignRanks(members.sort((a, b) => b.measured.score - a.measured.score));
      const { variant } = members[0]!.measured;
      return { variant, scale: scales[variant]!, rows: members };
    });
}

function notesOn(
  setup: ClassSetup,
  handIns: readonly StudentResult[],
  rows: readonly Row[],
  divisions: readonly Division[],
): string[] {
  const notes = Object.entries(PROTECTION_WORDS).flatMap(([protection, words]) => {
    const count = handIns.filter((each) => each.protection === protection).length;
    return count === 0 ? [] : `${counted(count, 'hand-in')} ran ${words}.`;
  });
  if (divisions.length > 1) {
    const cure = setup.game === 'robots' ? '--against, --chassis, --zero and --full' : '--rules';
    const variants = listed(divisions.map(({ variant }) => describeVariant(variant)));
    notes.push(
      `The class wrote for ${variants}, so not all played the same games. Give ${cure} to make them.`,
    );
  }
  if (new Set(handIns.flatMap(({ refereed }) => refereed?.edition ?? [])).size > 1)
    notes.push(
      'Each simulator was marked by the edition that it plays. --edition fixes one for all.',
    );
  const gifts = handIns.reduce((sum, { measured }) => sum + (measured?.opponentFaults ?? 0), 0);
  if (gifts > 0) {
    notes.push(
      `The opponents had ${counted(gifts, 'fault')}, which gives games away. Check their code, and that the chassis limit allows their looks.`,
    );
  }
  const large = rows.filter(({ uncompared }) => uncompared).map((row) => labelOf(row, rows));
  if (large.length > 0)
    notes.push(
      `Only part of the code of ${someOf(large)} was compared with others', as it is too long.`,
    );
  if (setup.passedOver.length > 0)
    notes.push(`Passed over, as no student's: ${listed(setup.passedOver)}.`);
  return notes;
}

export function buildClassReport(setup: ClassSetup, results: ClassResults): ClassReport {
  const roster = rosterOf(setup, results.students);
  const graded = gradedResults(roster, results);
  // A group's files count once, however many of its members handed them in.
  const works = new Map(graded.flatMap((each) => (each.path ? [[each.group ?? each, each]] : [])));
  const common = commonFilesOf([...works.values()]);
  const rows = graded.map((result): Draft => ({
    ...{ ...result, rank: null, similarTo: [] },
    concerns: [...concernsOf(result, results.scales, common), ...result.gradeConcerns],
  }));
  const comparison = compareClass(rows, commonFrom(works.size));
  comparison.matches.forEach((matches, index) => {
    rows[index]!.similarTo = matches
      .map(({ other }) => other)
      .sort((a, b) => a - b)
      .map((other) => rows[other]!);
  });
  const divisions = divisionsOf(rows, results);
  for (const { variant, rows: members } of divisions.slice(1)) {
    const concern = `it is written for ${describeVariant(variant)}, and so played other games than most`;
    for (const row of members as readonly Draft[]) row.concerns = [...row.concerns, concern];
  }
  const advice = [
    ...roster.notes,
    ...adviceOnCommonFiles(common),
    ...divisions.flatMap((division) => adviceOnBaselines(division.rows, division.variant)),
    ...divisions.flatMap((division) => adviceOnLuck(division.rows, division.scale)),
  ];
  return {
    setup,
    roster,
    scales: results.scales,
    rows,
    divisions,
    comparison,
    advice,
    notes: notesOn(setup, results.students, rows, divisions),
  };
}

const sharedNames = new WeakMap<readonly Row[], ReadonlySet<string>>();

/** A name that tells a student from every other, as where all are called "Participant". */
export function labelOf({ student, id, folder }: Row, rows: readonly Row[]): string {
  if (!sharedNames.has(rows)) {
    const names = rows.map((row) => row.student).sort();
    sharedNames.set(rows, new Set(names.filter((name, at) => name === names[at + 1])));
  }
  return sharedNames.get(rows)!.has(student) ? `${student} (${id ?? folder})` : student;
}
