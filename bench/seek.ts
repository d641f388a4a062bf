// How long a seek takes in a battle of 100 robots and 10,000 steps, and how much memory it needs.
// A seek here is all that a screen asks for: the state, the step's summary, the log and a robot's
// sight. The baseline has no snapshots, and applies every event from the start.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Battle, type Scenario } from '../packages/core/dist/index.js';
import { BattleState } from '../packages/core/dist/replay/index.js';
import { Random, withCommas } from '../packages/core/dist/support/index.js';
import { NOTABLE_TYPES, Recording, Timeline } from '../packages/core/dist/viewing/index.js';
import { millisecondsOf } from './support.ts';

const STEPS = 10_000;
const ROBOTS = 100;
const LIMIT_MS = 100;
const TYPES = ['RoboCop', 'Terminator', 'RoboTank', 'Madbot', 'BlueThunder'];

const scenario: Scenario = {
  width: 200,
  height: 200,
  steps: STEPS,
  robots: Array.from({ length: ROBOTS }, (_, index) => ({
    type: TYPES[index % TYPES.length]!,
    name: `R${index}`,
    x: 'random',
    y: 'random',
  })),
};
// With three lives, most robots would be out long before the end.
const newBattle = (): Battle => new Battle(scenario, { seed: 1, lives: 1000 });

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function megabytesInUse(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

const random = new Random(1);

/** Times seeks to random steps, prints a line and returns the slowest. */
function report(label: string, count: number, seek: (step: number) => void): number {
  const times = Array.from({ length: count }, () => random.below(STEPS + 1))
    .map((step) => millisecondsOf(() => seek(step)))
    .sort((a, b) => a - b);
  const [median, slowest] = [times[count >> 1]!, times.at(-1)!];
  console.log(
    `${label}: median ${median.toFixed(2)} ms, slowest ${slowest.toFixed(2)} ms of ${count}`,
  );
  return slowest;
}

const before = megabytesInUse();
const battle = newBattle();
const recording = new Recording(battle.header, battle.events());
const recordingMs = millisecondsOf(() => recording.record(Infinity));
const recordedMegabytes = megabytesInUse() - before;
const alive = recording.stateAt(recording.length).robots.filter(({ lives }) => lives > 0).length;
if (recording.steps !== STEPS || alive !== ROBOTS) throw new Error('the battle did not last');
console.log(
  `${ROBOTS} robots, ${withCommas(STEPS)} steps, ${withCommas(recording.length)} events, ` +
    `recorded once in ${recordingMs.toFixed(0)} ms`,
);

const timeline = new Timeline(recording);
const slowest = report('Seek', 1000, (step) => {
  timeline.seekStep(step);
  timeline.stepSummary();
  timeline.latestEvents(20, { types: NOTABLE_TYPES });
  timeline.latestEvents(20, { robot: step % ROBOTS });
  timeline.sightOf(step % ROBOTS, 40);
});

const beforeBaseline = megabytesInUse();
const events = [...newBattle().events()];
const baselineMegabytes = megabytesInUse() - beforeBaseline;
report('Baseline, events as objects from the start', 25, (step) => {
  const state = new BattleState(battle.header);
  const end = recording.stepStarts[step + 1] ?? events.length;
  for (let index = 0; index < end; index++) state.apply(events[index]!);
});
console.log(
  `Memory: ${recordedMegabytes.toFixed(0)} MB recorded, ${baselineMegabytes.toFixed(0)} MB as objects`,
);
if (slowest >= LIMIT_MS) throw new Error(`a seek took ${LIMIT_MS} ms or more`);
