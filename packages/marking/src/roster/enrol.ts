// Joins the download, the teacher's sheet and the list of groups into one roster.
import { basename } from 'node:path';
import { inputError, listed } from '@robotwar/core/internal/support';
import type { HandIn } from '../intake/layouts.ts';
import { byName } from '../intake/names.ts';
import { numberIn } from '../sheets/numbers.ts';
import { readTableFile } from '../sheets/table.ts';
import { parseGradeSheet, pointsOf, type GradeSheet, type SheetStudent } from './grade-sheet.ts';
import { groupColumnOf, partnersOf } from './partners.ts';
import { canvasPage, moodleFolder } from './return-names.ts';
import { folderNames, type Member, type Roster } from './roster.ts';
import { Directory, lettersOf, readStudentList, type StudentList } from './student-list.ts';

export interface RosterOptions {
  readonly sheet?: string;
  readonly column?: string;
  readonly outOf?: number;
  readonly groups?: string;
}

/** A student, with what each of the three sources has on them. */
interface Draft extends Pick<Member, 'student' | 'id' | 'logins' | 'otherNames'> {
  handIn?: HandIn;
  onSheet?: SheetStudent;
  group?: string;
}

class Enrolment {
  readonly drafts: Draft[] = [];
  readonly notes: string[] = [];
  /** Hand-ins that have a group's name, and are no single student's. */
  readonly #ofGroups: Pick<Draft, 'handIn' | 'group'>[] = [];
  /** As each was first spelled. */
  readonly #groups = new Map<string, string>();
  readonly #groupColumn: number;

  constructor(
    private readonly handIns: readonly HandIn[],
    private readonly sheet: GradeSheet | undefined,
    private readonly list: StudentList<'group'> | undefined,
  ) {
    this.#groupColumn = sheet ? groupColumnOf(handIns, sheet) : -1;
    const absent = new Set(sheet?.students);
    const names = [
      ...[...absent].map((each) => this.#groupOnSheet(each)),
      ...(list?.rows ?? []).map(({ group }) => this.#spelled(group)),
    ];
    const groups = new Map(names.flatMap((name) => (name ? [[lettersOf(name), name]] : [])));
    const partners = sheet ? partnersOf(handIns, sheet) : [];
    handIns.forEach((handIn, index) => {
      const group =
        this.#groups.get(handIn.student.toLowerCase()) ?? groups.get(lettersOf(handIn.student));
      const partner = partners[index];
      if (group !== undefined && !this.#isStudents(handIn, partner))
        this.#ofGroups.push({ handIn, group });
      else this.#add(handIn, absent.delete(partner!) ? partner : undefined, group);
    });
    for (const onSheet of absent) this.#add(undefined, onSheet);
    if (list) this.#addGroups(list);
    if (sheet) this.#noteUnmatched(sheet);
  }

  members(): Member[] {
    const { handIns, drafts } = this;
    const owners = [...handIns, ...drafts.filter(({ handIn }) => !handIn)];
    const folders = new Map(folderNames(owners).map((folder, index) => [owners[index]!, folder]));
    const shared = new Map<string | undefined, string[]>();
    for (const { handIn, group } of [...this.#ofGroups, ...drafts])
      if (handIn && group) shared.set(group, [...(shared.get(group) ?? []), folders.get(handIn)!]);
    const members = drafts.map((draft): Member => {
      const { handIn, onSheet, group, ...names } = draft;
      const folder = folders.get(handIn ?? draft)!;
      return {
        ...{ ...names, folder, group: group ?? null, override: null },
        handIns: shared.get(group) ?? (handIn ? [folder] : []),
        onSheet: onSheet ? { line: onSheet.row.line, grade: this.#gradeOf(onSheet) } : null,
        returnAs: this.#returnName(draft, folder),
      };
    });
    return members.sort((a, b) => byName(a.student, b.student));
  }

  #spelled(group: string): string {
    const key = group.normalize().toLowerCase();
    if (!this.#groups.has(key)) this.#groups.set(key, group);
    return this.#groups.get(key)!;
  }

  #groupOnSheet(student: SheetStudent | undefined): string | undefined {
    const group = student?.row.cells[this.#groupColumn];
    if (!group || group === '-') return undefined;
    // Moodle has this name for everyone who is in no group, whether or not they may hand in together.
    const isNone =
      /^default group$/i.test(group) &&
      !this.handIns.some((each) => each.student.startsWith(group));
    return isNone ? undefined : this.#spelled(group);
  }

  /** For a hand-in that has a group's name. Moodle then gives the group's number, and Canvas a member's. */
  #isStudents({ layout, student, id }: HandIn, partner: SheetStudent | undefined): boolean {
    const isNamed = (name: string): boolean => lettersOf(name) === lettersOf(student);
    const rows = this.list?.rows ?? [];
    if (rows.some((row) => isNamed(row.student) || isNamed(row.id))) return true;
    if (partner) return layout !== 'Moodle' || isNamed(partner.name);
    return layout !== 'Moodle' && rows.some((row) => row.id === String(id));
  }

  #add(handIn?: HandIn, onSheet?: SheetStudent, namesake?: string): void {
    const prefersSheet = namesake !== undefined || handIn?.layout === 'Blackboard';
    const names = [handIn?.student, onSheet?.name].filter((name) => name !== undefined);
    this.drafts.push({
      student: names.at(prefersSheet ? -1 : 0)!,
      id: onSheet?.id ?? handIn?.id ?? null,
      logins: onSheet?.logins ?? [],
      otherNames: [...names, ...(onSheet?.otherNames ?? [])],
      ...{ handIn, onSheet, group: this.#groupOnSheet(onSheet) },
    });
  }

  /** The list comes before the sheet's own column. */
  #addGroups({ table, rows }: StudentList<'group'>): void {
    const directory = new Directory(table, this.drafts);
    const added = new Map<string, Draft>();
    const seen = new Map<Draft, number>();
    for (const row of rows) {
      let draft = directory.find(row) ?? added.get(row.id || row.student);
      if (draft === undefined) {
        if (this.sheet) throw directory.nobody(row);
        const id = /^\d+$/.test(row.id) ? Number(row.id) : null;
        const logins = row.id ? [row.id] : [];
        draft = { student: row.student || row.id, id, logins, otherNames: [] };
        added.set(row.id || row.student, draft);
      }
      const group = this.#spelled(row.group);
      if (seen.has(draft) && draft.group !== group) {
        const message = `line ${seen.get(draft)} puts ${draft.student} into ${draft.group}`;
        throw table.error(row, message, 'keep one of the two');
      }
      seen.set(draft, row.line);
      draft.group = group;
    }
    this.drafts.push(...added.values());
    this.#note(`Named in ${basename(table.file)}, but not in the download`, [...added.values()]);
  }

  #note(title: string, drafts: readonly Draft[]): void {
    const labels = drafts.map(({ student, id }) => (id === null ? student : `${student} (${id})`));
    if (labels.length > 0) this.notes.push(`${title}: ${listed(labels)}.`);
  }

  #noteUnmatched({ table, system }: GradeSheet): void {
    const { drafts, handIns } = this;
    const active = new Set([...this.#ofGroups, ...drafts].map((each) => each.handIn && each.group));
    const listedOnes = drafts.filter(({ onSheet }) => onSheet);
    const absent = listedOnes.filter(
      ({ handIn, group }) => !handIn && !(group && active.has(group)),
    );
    const strangers = drafts.filter(({ onSheet }) => !onSheet);
    if (absent.length === listedOnes.length) {
      const hint = handIns[0]!.student.startsWith('anon_')
        ? 'anonymous hand-ins have no ids: post the grades in Canvas to end anonymity, and download again'
        : `hand-ins are matched by ${system}'s id, never by name: give the sheet and the download of one assignment`;
      const message = `none of the hand-ins has a row in this sheet of ${system}'s`;
      throw inputError(table.file, message, hint);
    }
    this.#note(`In ${basename(table.file)}, but with no hand-in`, absent);
    this.#note(`Handed in, but not in ${basename(table.file)}`, strangers);
  }

  #gradeOf({ row }: SheetStudent): string | null {
    const { column, system } = this.sheet!;
    const cell = row.cells[column] ?? '';
    // Blackboard writes "Needs Grading" and the like, in the site's language.
    return /^-?$/.test(cell) || (system === 'Blackboard' && /^\D{3,}$/.test(cell)) ? null : cell;
  }

  #returnName({ student, handIn, onSheet }: Draft, folder: string): string | null {
    const system = this.sheet?.system ?? handIn?.layout;
    const id = this.sheet ? onSheet?.id : handIn?.id;
    if (system === 'Moodle' && typeof id === 'number') return moodleFolder(student, id);
    const isCanvas = this.handIns.some(({ layout }) => layout === 'Canvas');
    return isCanvas ? (handIn ? canvasPage(handIn) : null) : `${folder}/`;
  }
}

/** Throws an `InputError`. */
export function enrol(handIns: readonly HandIn[], options: RosterOptions): Roster {
  const { sheet: path, column, groups } = options;
  const list = groups === undefined ? undefined : readStudentList(groups, ['group']);
  const sheet = path === undefined ? undefined : parseGradeSheet(path, readTableFile(path), column);
  const outOf = options.outOf ?? (sheet && pointsOf(sheet)) ?? 100;
  const enrolment = new Enrolment(handIns, sheet, list);
  const [members, notes] = [enrolment.members(), enrolment.notes];
  if (sheet === undefined) return { members, outOf, sheet: null, notes };
  const { scale, title, table } = sheet;
  const differs = `The grades are out of ${outOf}, but the sheet's scale for "${title}" is ${scale}.`;
  const missing = `The sheet has no scale for "${title}", so the grades are out of 100. --out-of sets another.`;
  if (scale !== '' && numberIn(scale) !== outOf) notes.push(differs);
  if (scale === '' && options.outOf === undefined) notes.push(missing);
  const [name, content] = [basename(table.file), Buffer.from(table.bytes).toString('base64')];
  return { members, outOf, sheet: { name, content, column: sheet.column }, notes };
}
