import { counted, listed } from '@robotwar/core/internal/support';
import { pairedLead } from '@robotwar/exercises/internal/games';
import type { Measured } from '@robotwar/exercises/internal/results';
import type { Variant } from '@robotwar/exercises/internal/task';
import type { Roster } from '../roster/roster.ts';
import { compareClass, type Comparison } from '../similarity/clusters.ts';
import * as attention from './attention.ts';
import { gradedResults, rosterOf, type GradedResult } from './graded-results.ts';
import type { ClassResults, ClassSetup, Scale, Scales } from './results.ts';
import { describeVariant, PROTECTION_WORDS, someOf } from './words.ts';

export interface Row extends GradedResult {
  /** Shared by those who cannot be told apart from the best of them. */
  rank: number | null;
  /** A name that tells the student from every other, as where all are called "Participant". */
  readonly label: string;
  readonly concerns: string[];
}

type Marked = Row & { readonly measured: Measured };

/** The students who played the same games, the best first. A class mostly has one. */
export interface Division {
  readonly variant: Variant;
  readonly scale: Scale;
  readonly rows: readonly Marked[];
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

function assignRanks(bestFirst: readonly Marked[]): void {
  let leader: Marked | undefined;
  bestFirst.forEach((row, place) => {
    const isApart =
      !leader || pairedLead(leader.measured.scores, row.measured.scores).verdict === 'better';
    row.rank = isApart ? place + 1 : leader!.rank;
    if (isApart) leader = row;
  });
}

function divisionsOf(rows: readonly Row[], { scales }: ClassResults): Division[] {
  const groups = new Map<string, Marked[]>();
  for (const row of rows.filter((each): each is Marked => each.measured !== null)) {
    const { variant, against } = row.measured;
    const rivals = against.map(({ name }) => name);
    const key = JSON.stringify([rivals.length > 0 ? rivals : variant, scales[variant]]);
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
  { setup, rows, divisions }: Pick<ClassReport, 'setup' | 'rows' | 'divisions'>,
  { students: handIns }: ClassResults,
): string[] {
  const protections = Object.entries(PROTECTION_WORDS).map(([protection, words]) => {
    const count = handIns.filter((each) => each.protection === protection).length;
    return count > 0 && `${counted(count, 'hand-in')} ran ${words}.`;
  });
  const cure = setup.game === 'robots' ? '--against, --chassis, --zero and --full' : '--rules';
  const variants = divisions.map(({ variant }) => describeVariant(variant));
  const gifts = handIns.reduce((sum, { measured }) => sum + (measured?.opponentFaults ?? 0), 0);
  const large = rows.filter(({ uncompared }) => uncompared).map(({ label }) => label);
  return [
    ...protections,
    variants.length > 1 &&
      `The class wrote for ${listed(variants)}, so not all played the same games. Give ${cure} to make them.`,
    new Set(handIns.flatMap(({ refereed }) => refereed?.edition ?? [])).size > 1 &&
      'Each simulator was marked by the edition that it plays. --edition fixes one for all.',
    gifts > 0 &&
      `The opponents had ${counted(gifts, 'fault')}, which gives games away. Check their code, and that the chassis limit allows their looks.`,
    large.length > 0 &&
      `Only part of the code of ${someOf(large)} was compared with others', as it is too long.`,
    setup.passedOver.length > 0 && `Passed over, as no student's: ${listed(setup.passedOver)}.`,
  ].filter((each) => each !== false);
}

export function buildClassReport(setup: ClassSetup, results: ClassResults): ClassReport {
  const { students, scales } = results;
  const roster = rosterOf(setup, students);
  const graded = gradedResults(roster, results);
  // A group's files count once, however many of its members handed them in.
  const works = new Map(graded.flatMap((each) => (each.path ? [[each.group ?? each, each]] : [])));
  const common = attention.commonFilesOf([...works.values()]);
  const names = graded.map(({ student }) => student).sort();
  const sharedNames = new Set(names.filter((name, at) => name === names[at + 1]));
  const rows = graded.map((each): Row => {
    const { student, id, folder } = each;
    const label = sharedNames.has(student) ? `${student} (${id ?? folder})` : student;
    const concerns = [...attention.concernsOf(each, scales, common), ...each.concerns];
    return { ...each, rank: null, label, concerns };
  });
  const comparison = compareClass(rows, attention.commonFrom(works.size));
  const divisions = divisionsOf(rows, results);
  for (const { variant, rows: members } of divisions.slice(1)) {
    const concern = `it is written for ${describeVariant(variant)}, and so played other games than most`;
    for (const row of members) row.concerns.push(concern);
  }
  const advice = [
    ...attention.adviceOnCommand(students, setup),
    ...roster.notes,
    ...attention.adviceOnCommonFiles(common),
    ...divisions.flatMap((each) => attention.adviceOnBaselines(each.rows, each.variant)),
    ...new Set(divisions.flatMap((each) => attention.adviceOnLuck(each.rows, each.scale))),
  ];
  const notes = notesOn({ setup, rows, divisions }, results);
  return { setup, roster, scales, rows, divisions, comparison, advice, notes };
}
