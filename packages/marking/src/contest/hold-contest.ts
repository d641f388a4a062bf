// A contest from the download to the site.
import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { inputError, UsageError } from '@robotwar/core/internal/support';
import type { Task } from '@robotwar/exercises';
import type { RulesName } from '@robotwar/wumpus';
import { MarkingRun, type RunSettings } from '../class/marking-run.ts';
import { refuseOutputsInside } from '../class/marks-folder.ts';
import { Workers } from '../class/workers.ts';
import type { ClassResults } from '../marks/results.ts';
import { titleOf } from '../marks/words.ts';
import { OwnFiles, writeWhole } from '../output/own-files.ts';
import type * as games from './contest-worker.ts';
import type { OnProgress } from './contest.ts';
import { admit } from './entrants.ts';
import { readLeague, weeksWith } from './league.ts';
import { rankAgents } from './rank-agents.ts';
import { landmarksOf, rankRobots, ROUNDS, withRounds } from './rank-robots.ts';
import { contestResult, standingsCsv, type ContestResult } from './results.ts';
import { writeSite } from './site/write-site.ts';

export interface ContestSettings extends RunSettings {
  readonly out: string;
  /** The site shows students' names, in place of their robots'. */
  readonly names?: boolean;
  readonly jobs?: number;
  readonly signal: AbortSignal;
  readonly onProgress: OnProgress;
}

const MOST_STUDENTS = 1000;

/** Chooses each student's file, as marking does. For agents, these games are the contest. */
async function playHandIns(
  run: MarkingRun,
  task: Task,
  settings: ContestSettings & { cache: string },
): Promise<ClassResults & { played: number }> {
  const { jobs, signal, out, cache, onProgress, onWarning } = settings;
  const results = await run.play({
    ...{ contest: task, jobs, cache, signal, secrets: [out] },
    onProgress: ({ done, total }) => onProgress('hand-ins', done, total),
    onResult(result) {
      const measured = result.measured && { ...result.measured, files: {}, worst: [] };
      return { ...result, ownFiles: [], measured };
    },
  });
  signal.throwIfAborted();
  const all = results.students.flatMap(({ measured }) => measured ?? []);
  const played = (all.length - results.reused) * (all[0]?.games ?? 0);
  const variants = Object.keys(results.scales).sort() as RulesName[];
  if (task.game === 'robots' || variants.length <= 1) return { ...results, played };
  const countOf = (rules: string): number => all.filter(({ variant }) => variant === rules).length;
  const [rules] = variants.sort((a, b) => countOf(b) - countOf(a));
  onWarning?.(`the agents are written for different rules, and all play the commonest: ${rules}.`);
  const again = await playHandIns(run, { ...task, rules }, settings);
  return { ...again, played: played + again.played };
}

async function hold(run: MarkingRun, settings: ContestSettings): Promise<ContestResult> {
  const { task, setup, inputs, students } = run;
  const { out, jobs = availableParallelism(), signal, names } = settings;
  const tooMany = `it has ${students} students, and a contest takes ${MOST_STUDENTS}`;
  if (students > MOST_STUDENTS) throw inputError(inputs[0]!, tooMany);
  refuseOutputsInside(inputs, out, 'public');
  const folder = new OwnFiles(out, 'site');
  const [leagueFile, journal] = [folder.stateFile('league.json'), folder.stateFile('matches')];
  const league = readLeague(leagueFile, task.game);
  folder.keepSeed(task.seed);

  const opening = task.game === 'robots' ? withRounds(task, ROUNDS.toEnter) : task;
  const results = await playHandIns(run, opening, { ...settings, cache: folder.cacheFolder });
  const landmarks = task.game === 'robots' ? landmarksOf(task, results.scales, setup.task) : [];
  const admitted = await admit(run, results.students, { league, landmarks, names });
  if (admitted.entrants.size === 0) {
    const [first] = admitted.leftOut;
    throw new UsageError(`nobody can play; for example, ${first!.student}: ${first!.reason}`);
  }

  const workplace = run.workplace([out]);
  const workers = new Workers<typeof games>('contest-worker.js', workplace, jobs, signal);
  try {
    const all = [...admitted.entrants.keys(), ...landmarks];
    const ranking =
      task.game === 'robots'
        ? await rankRobots(all, { ...settings, task, workers, league, journal })
        : rankAgents(admitted.entrants, { ...results, task, workers, rules: setup.task });
    const { rules, matches } = ranking;
    const weeks = weeksWith(league.weeks, admitted.download, ranking);
    const result = contestResult(task.seed, ranking, admitted, weeks);
    const site = { title: titleOf(setup), version: setup.version, ranking, weeks };
    await writeSite(folder, site, settings.onProgress);
    folder.write('standings.csv', standingsCsv(result));
    folder.removeStale();
    const troubles = ranking.troubles.filter(({ isLasting }) => isLasting);
    const next = { ...league, students: admitted.students, weeks, rules, matches, troubles };
    writeWhole(leagueFile, JSON.stringify(next));
    rmSync(journal, { recursive: true, force: true });
    folder.throwProblems();
    return { ...result, notes: [...result.notes, ...folder.notes] };
  } finally {
    await workers.close();
  }
}

/** Ranks a download's players, and writes the site. Rejects with the signal's reason if it is stopped. */
export async function holdContest(path: string, settings: ContestSettings): Promise<ContestResult> {
  // A robots' contest needs no baselines, and its rounds are those of a match.
  const unlike = settings.game === 'robots' && { zero: '0', full: '100%', rounds: undefined };
  const run = await MarkingRun.open(path, { ...settings, ...unlike });
  return hold(run, settings).finally(() => run.close());
}
