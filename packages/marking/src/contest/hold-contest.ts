// A contest from the download to the site.
import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { inputError, UsageError } from '@robotwar/core/internal/support';
import type { Task } from '@robotwar/exercises';
import {
  fileNameOf,
  opponentsOf,
  type Edition,
  type RobotTask,
} from '@robotwar/exercises/internal/task';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import type { RulesName } from '@robotwar/wumpus';
import { MarkingRun, type RunSettings } from '../class/marking-run.ts';
import { ResultCache } from '../class/result-cache.ts';
import { refuseOutputsInside } from '../class/write-folder.ts';
import type { ClassResults } from '../marks/results.ts';
import { titleOf } from '../marks/words.ts';
import { OutputFolder } from '../output/output-folder.ts';
import type { Entrant, Ranking } from './contest.ts';
import { admit } from './entrants.ts';
import { readLeague, writeLeague, type League } from './league.ts';
import { rankAgents } from './rank-agents.ts';
import { rankRobots } from './rank-robots.ts';
import { contestResult, standingsCsv, weeksWith, type ContestResult } from './results.ts';
import { writeSite } from './site/write-site.ts';
import { Workers } from './workers.ts';

export interface ContestSettings extends RunSettings {
  readonly out: string;
  /** The site shows students' names, in place of their robots'. */
  readonly names?: boolean;
  readonly jobs?: number;
  readonly signal: AbortSignal;
  onProgress(unit: string, done: number, total: number): void;
}

const MOST_STUDENTS = 1000;
const ROUNDS = { toEnter: 5, aMatch: 10 };
/** A match may cost this many times the marking's budget, since a stubborn rival makes games long. */
const MATCH_BUDGET = 4;

function withRounds(task: RobotTask, rounds: number, factor = 1): RobotTask {
  return { ...task, rounds, budget: (factor * task.budget * rounds) / task.rounds };
}

/** Chooses each student's file, as marking does. For agents, these games are the contest. */
async function playHandIns(
  run: MarkingRun,
  task: Task,
  cache: string,
  settings: ContestSettings,
): Promise<ClassResults & { played: number }> {
  const { jobs, signal, out, onProgress } = settings;
  let done = 0;
  const results = await run.play({
    ...{ task, jobs, cache, signal, secrets: [out] },
    onResult({ measured, ...result }) {
      onProgress('hand-ins', ++done, run.students);
      return {
        ...result,
        ownFiles: [],
        measured: measured && { ...measured, files: {}, worst: [] },
      };
    },
  });
  signal.throwIfAborted();
  const all = results.students.flatMap(({ measured }) => measured ?? []);
  const played = (all.length - results.reused) * (all[0]?.games ?? 0);
  const variants = all.map(({ variant }) => variant);
  if (task.game === 'robots' || new Set(variants).size <= 1) return { ...results, played };
  const countOf = (variant: string): number => variants.filter((each) => each === variant).length;
  const rules = [...new Set(variants)]
    .sort()
    .sort((a, b) => countOf(b) - countOf(a))[0] as RulesName;
  settings.onWarning?.(
    `the agents are written for different rules, and all play the commonest: ${rules}.`,
  );
  const again = await playHandIns(run, { ...task, rules }, cache, settings);
  return { ...again, played: played + again.played };
}

function landmarksOf(task: Task, { scales }: ClassResults, code: string): Entrant[] {
  if (task.game !== 'robots') return [];
  const words = new Set(
    Object.keys(scales)
      .sort()
      .flatMap((each) => opponentsOf(task, each as Edition)),
  );
  return [...words].map((word, at) => {
    const name = fileNameOf(word).replace(/\.\w+/, '');
    return { word, name, number: 0, version: name === word ? name : fingerprintOf([at, code]) };
  });
}

async function hold(
  run: MarkingRun,
  rounds: number,
  settings: ContestSettings,
): Promise<ContestResult> {
  const { task, setup } = run;
  const { out, jobs = availableParallelism(), signal } = settings;
  if (run.students > MOST_STUDENTS)
    throw inputError(
      run.inputs[0]!,
      `it has ${run.students} students, and a contest takes ${MOST_STUDENTS}`,
    );
  refuseOutputsInside(run.inputs, out, 'public');
  const folder = new OutputFolder(out, 'site');
  const [leagueFile, journalFolder] = [
    folder.stateFile('league.json'),
    folder.stateFile('matches'),
  ];
  const before = readLeague(leagueFile, task.game);
  folder.keepSeed(task.seed);

  const opening = task.game === 'robots' ? withRounds(task, ROUNDS.toEnter) : task;
  const results = await playHandIns(run, opening, folder.cacheFolder, settings);
  const landmarks = landmarksOf(task, results, setup.task);
  const taken = landmarks.map(({ name }) => name);
  const admitted = await admit(run, results.students, {
    ...settings,
    known: before.students,
    taken,
  });
  if (admitted.entrants.size === 0) {
    const [first] = admitted.leftOut;
    throw new UsageError(`nobody can play; for example, ${first!.student}: ${first!.reason}`);
  }

  const workers = new Workers(run.workplace([out]), jobs, signal);
  try {
    let ranking: Ranking & Partial<Pick<League, 'matches'>>;
    let rules = setup.task;
    if (task.game === 'robots') {
      const match = withRounds(task, rounds, MATCH_BUDGET);
      rules = fingerprintOf({ ...match, against: 0, entry: 0, given: 0, forbid: 0, baselines: 0 });
      if (before.matches.length > 0 && before.rules !== rules)
        settings.onWarning?.('the settings have changed, so all games are played again.');
      ranking = await rankRobots([...admitted.entrants.keys(), ...landmarks], {
        ...{ task: match, workers, journal: new ResultCache(journalFolder, rules) },
        earlier: before.rules === rules ? before : { matches: [], troubles: [] },
        onProgress: (done, total) => settings.onProgress('matches', done, total),
      });
    } else {
      const scale = Object.values(results.scales)[0]!;
      ranking = {
        ...rankAgents(admitted.entrants, { task, scale, workers }),
        played: results.played,
      };
    }

    const weeks = weeksWith(before.weeks, ranking, rules);
    const result = contestResult(task.seed, ranking, admitted, weeks);
    await writeSite(
      folder,
      { title: titleOf(setup), version: setup.version, ranking, weeks },
      settings.onProgress,
    );
    folder.files.write('standings.csv', standingsCsv(result));
    folder.files.removeStale();
    const troubles = ranking.troubles.filter(({ isLasting }) => isLasting);
    const { matches = [] } = ranking;
    writeLeague(leagueFile, {
      ...before,
      students: admitted.students,
      weeks,
      rules,
      matches,
      troubles,
    });
    rmSync(journalFolder, { recursive: true, force: true });
    if (folder.problems.length > 0)
      throw new Error(folder.problems.map(({ message }) => message).join('\n'));
    return { ...result, notes: [...result.notes, ...folder.notes] };
  } finally {
    await workers.close();
  }
}

/** Ranks a download's players, and writes the site. Rejects with the signal's reason if it is stopped. */
export async function holdContest(
  source: string,
  settings: ContestSettings,
): Promise<ContestResult> {
  // A robots' contest needs no baselines, and its rounds are those of a match.
  const { rounds = ROUNDS.aMatch, ...others } = settings;
  const baselines = settings.game === 'robots' && { zero: '0', full: '100%' };
  const run = await MarkingRun.open(source, { ...others, ...baselines });
  try {
    return await hold(run, rounds, settings);
  } finally {
    run.close();
  }
}
