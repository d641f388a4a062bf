// A trace as a replay, so that every view can show it.
import { PLAIN_POWERS, SPENT_BY, type Loadout } from '../model/equipment.ts';
import type { BattleEvent, BattleHeader } from '../model/events.ts';
import type { Point } from '../model/offsets.ts';
import type { Replay } from '../replay/replay.ts';
import type { Diagnostic } from '../support/diagnostics.ts';
import { withCommas } from '../support/text.ts';
import { isSameCell, type Action, type Board, type Check, type TracedRobot } from './board.ts';
import type { RefereeReport } from './findings.ts';
import { Referee, type RefereeOptions } from './referee.ts';
import { NEEDS } from './robot-types.ts';
import { readTrace, traceError } from './trace.ts';

const MOST_SHOWN_EVENTS = 2_000_000;

export interface TraceReplay extends Replay {
  readonly report: RefereeReport;
}

/** An event and its line. Its cells are still the trace's, and a kill has no `lives` yet. */
type Draft = BattleEvent & { line: number };

/** Keeps what a view can show. What a destroyed robot does is left to its finding. */
function recordInto(drafts: Draft[], board: Board): Check {
  const loadouts = new Map<TracedRobot, Loadout>();
  const hidden = new Set<TracedRobot>();
  const shown = new Set<TracedRobot>();
  let step = { shown: 0, traced: 0 };
  let turnStart = 0;
  const push = (event: BattleEvent): void => void drafts.push({ ...event, line: board.line });
  const cellOf = ({ x, y }: Point): Point => ({ x, y });

  function catchUp(): void {
    if (step.traced === board.step) return;
    step = { shown: step.shown + 1, traced: board.step };
    push({ type: 'step', step: step.shown });
  }

  function equip(robot: TracedRobot, held?: Loadout): { loadout?: Loadout } {
    if (robot.starter.edition !== 2025) return {};
    const { name: type, upgrades } = robot.type;
    const gains = (name: string): boolean =>
      upgrades.includes(name) && !held?.upgrades.includes(name);
    const loadout = {
      ...{ type, upgrades },
      shells: gains('ThirtyShotBot') ? 30 : (held?.shells ?? PLAIN_POWERS.shells),
      hides: gains('HideBot') ? 3 : (held?.hides ?? 0),
      jumps: gains('JumpBot') ? 3 : (held?.jumps ?? 0),
      scouts: gains('ScoutBot') ? 3 : (held?.scouts ?? 0),
      trackers: gains('TrackBot') ? 3 : (held?.trackers ?? 0),
    };
    loadouts.set(robot, loadout);
    return { loadout };
  }

  function eventOf(action: Action): BattleEvent | undefined {
    const { verb, x, y, target } = action;
    const robot = action.robot.index;
    const others = (robots: (TracedRobot | undefined)[]): Point[] =>
      robots.flatMap((each) => (each?.isOnField && each !== action.robot ? [cellOf(each)] : []));
    if (verb === 'kill' && target!.isOnField)
      return { type: 'kill', robot, victim: target!.index, x, y, by: 'step', lives: 0 };
    if (!action.robot.isOnField) return undefined;
    if (verb === 'move') return { type: verb, robot, x, y };
    if (verb === 'fire') return { type: verb, robot, x, y, hit: false };
    if (verb === 'jump') return { type: verb, robot, x, y, landed: true };
    if (verb === 'destruct') return { type: 'self-destruct', robot, x, y, lives: 0 };
    if (verb === 'hide') return { type: verb, robot };
    if (verb === 'track') return { type: verb, robot, target: target!.index, x, y };
    if (verb === 'scout') return { type: verb, robot, enemies: others([...board.robots.values()]) };
    if (verb !== 'look') return undefined;
    return { type: verb, robot, x, y, enemies: others([target, ...board.neighboursOf(action)]) };
  }

  return {
    enter(robot, before) {
      if (before) catchUp();
      const at = { robot: robot.index, ...cellOf(robot) };
      const as = robot.type.name === before?.name || !before ? {} : { as: robot.type.name };
      push(
        shown.has(robot)
          ? { type: 'move', ...at }
          : { type: 'enter', ...at, ...as, ...equip(robot) },
      );
      shown.add(robot);
    },
    destroy: (robot) => void (shown.delete(robot), hidden.delete(robot)),
    beginTurn({ robot }) {
      catchUp();
      turnStart = drafts.length;
      if (hidden.delete(robot)) push({ type: 'unhide', robot: robot.index });
    },
    act(action) {
      const { robot, verb } = action;
      const event = eventOf(action);
      const held = loadouts.get(robot);
      if (event) push(event);
      if (event?.type === 'hide') hidden.add(robot);
      if (!held || !event || (verb !== 'fire' && !NEEDS[verb])) return;
      const supply = SPENT_BY[verb as keyof typeof SPENT_BY];
      loadouts.set(robot, { ...held, [supply]: Math.max(0, held[supply] - 1) });
    },
    upgrade(robot) {
      const { index, type } = robot;
      push({ type: 'upgrade', robot: index, to: type.name, ...equip(robot, loadouts.get(robot)) });
    },
    endTurn() {
      const events = drafts.slice(turnStart);
      for (const kill of events.filter((event) => event.type === 'kill')) {
        const shot = events.findLast(
          (event) => event.type === 'fire' && isSameCell(event, kill) && event.line < kill.line,
        );
        if (shot) Object.assign(kill, { by: 'shot' });
        if (shot) Object.assign(shot, { hit: true });
      }
    },
    end() {
      const [first, second] = shown;
      const winner = first && !second ? first.index : null;
      const reason = winner === null ? 'time-up' : 'last-robot';
      push({ type: 'end', steps: step.shown, reason, winner });
    },
  };
}

function* eventsOf(
  drafts: Draft[],
  header: BattleHeader,
  report: RefereeReport,
): Generator<BattleEvent> {
  const { width, height, robots } = header.scenario;
  const origin = Number(report.reading.origin ?? 0);
  const shifted = ({ x, y }: Point): Point => ({ x: x - origin, y: y - origin });
  // A robot outside the field is drawn at its edge.
  const inside = ({ x, y }: Point): Point => ({
    x: Math.min(Math.max(0, x - origin), width - 1),
    y: Math.min(Math.max(0, y - origin), height - 1),
  });
  const lives = robots.map(() => header.rules.lives);
  const findings = [...report.findings];
  function* findingsBefore(line: number): Generator<BattleEvent> {
    while (findings.length > 0 && findings[0]!.line < line) {
      const { robot: name, rule, line: at, message, requires } = findings.shift()!;
      const robot = Math.max(
        0,
        robots.findIndex((each) => each.name === name),
      );
      yield {
        type: 'fault',
        robot,
        message: `${message} ${requires}`,
        finding: { rule, line: at },
      };
    }
  }
  for (const [index, { line, ...event }] of drafts.entries()) {
    // Nothing is shown before the robots are placed, or after the end.
    if (index >= robots.length) yield* findingsBefore(event.type === 'end' ? Infinity : line);
    const isAim = event.type === 'fire' || event.type === 'look';
    if ('x' in event) Object.assign(event, (isAim ? shifted : inside)(event));
    if ('enemies' in event) Object.assign(event, { enemies: event.enemies.map(shifted) });
    if ('lives' in event)
      Object.assign(event, { lives: --lives['victim' in event ? event.victim : event.robot]! });
    yield event;
  }
  yield* findingsBefore(Infinity);
}

/** Reads a whole trace, and gives it as a replay with each finding as an event at its place. */
export function openTrace(lines: Iterable<string>, options: RefereeOptions = {}): TraceReplay {
  const { file = 'trace' } = options;
  const referee = new Referee(options);
  const { board } = referee;
  const drafts: Draft[] = [];
  referee.listen(recordInto(drafts, board));
  for (const event of readTrace(lines, file)) {
    referee.add(event);
    if (drafts.length <= MOST_SHOWN_EVENTS) continue;
    const hint = `${withCommas(MOST_SHOWN_EVENTS)} events can be shown; the referee command checks longer traces`;
    throw traceError(file, event.line, 'this trace is too long to show', hint);
  }
  const report = referee.report();
  const robots = [...board.robots.values()];
  if (robots.length === 0) throw traceError(file, board.line, 'no robot enters in this trace');
  const lives = robots.reduce(
    (most, { deaths, isOnField }) => Math.max(most, deaths + Number(isOnField)),
    Number(report.reading.lives ?? 3),
  );
  const header: BattleHeader = {
    scenario: {
      ...{ width: board.width, height: board.height },
      steps: Math.max(1, drafts.findLast((event) => event.type === 'step')?.step ?? 0),
      robots: robots.map(({ name, starter }) => ({
        name,
        type: starter.name,
        x: 'random',
        y: 'random',
      })),
    },
    seed: 0,
    rules: {
      lives,
      ...(robots.some(({ starter }) => starter.edition === 2025) && { edition: 2025 }),
    },
    finalTypes: [...new Set(robots.filter(({ type }) => !type.next).map(({ type }) => type.name))],
    isTrace: true,
  };
  const message =
    'this trace counts cells from 1, and so do its findings; all else is shown from 0';
  const warnings: Diagnostic[] =
    report.reading.origin === '1' ? [{ severity: 'note', message }] : [];
  const events = eventsOf(drafts, header, report);
  return { header, warnings, report, events: () => events };
}
