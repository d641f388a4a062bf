// A contest of 200 robots of graded strength. The baselines are marking the same class, and the same
// contest with five times the games and another seed.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, scratchFolder } from '../checks/support.ts';
import { robotStarter } from '../packages/sandbox/dist/starters.js';
import { measureNode } from './support.ts';

const STUDENTS = 200;
const folder = scratchFolder();
mkdirSync(join(folder, 'class'));

/** The starter, which holds its fire in a share of its turns. */
function handIn(student: number): void {
  const chance = (0.9 * student) / STUDENTS;
  const text = robotStarter('Mine').replace(
    /onFire\(\).*\{/,
    `$& if (this.random.float() < ${chance}) return;`,
  );
  writeFileSync(join(folder, 'class', `student${student}.ts`), text);
}

function run(command: string, out: string, ...words: (string | number)[]): string {
  const { seconds, megabytes } = measureNode(
    [PROGRAM, command, 'class', '--out', out, ...words],
    folder,
  );
  return `${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB`;
}

function leagueIn(out: string): {
  matches: unknown[];
  weeks: { places: Record<string, { rank: number }> }[];
} {
  return JSON.parse(readFileSync(join(folder, out, '.robotwar/league.json'), 'utf8'));
}

for (let student = 1; student <= STUDENTS; student++) handIn(student);
console.log(`mark: ${run('mark', 'marks', '--seed', 1)}`);
console.log(`contest: ${run('contest', 'league', '--seed', 1)}`);
const usual = leagueIn('league');

console.log(`five times the games: ${run('contest', 'long', '--seed', 2, '--rounds', 50)}`);
const { places } = leagueIn('long').weeks[0]!;
const squares = Object.entries(usual.weeks[0]!.places).map(
  ([key, { rank }]) => (rank - places[key]!.rank) ** 2,
);
const spearman = 1 - (6 * squares.reduce((sum, each) => sum + each)) / (STUDENTS ** 3 - STUDENTS);
console.log(`rank correlation of the two: ${spearman.toFixed(3)}`);

handIn(STUDENTS / 2 + 0.5);
const late = run('contest', 'league');
const more = leagueIn('league').matches.length / usual.matches.length - 1;
console.log(`a late entrant: ${(100 * more).toFixed(1)} % more games, ${late}`);
