// A trace as a replay, so that every view can show it.
import { SPENT_BY, type Loadout } from '../model/equipment.ts';
import type { BattleEvent, BattleHeader } from '../model/events.ts';
import type { Point } from '../model/offsets.ts';
import { BattleState } from '../replay/battle-state.ts';
import type { Replay } from '../replay/replay.ts';
import { withCommas } from '../support/text.ts';
import { isSameCell, type Action, type Board, type Check, type TracedRobot } from './board.ts';
import type { RefereeReport } from './findings.ts';
import { Referee, type RefereeOptions } from './referee.ts';
import { genericWith, type TracedType } from './robot-types.ts';
import { readTrace, traceError } from './trace.ts';

const MOST_SHOWN_EVENTS = 2_000_000;
const FROM_1 = 'this trace counts cells from 1, and so do its findings; all else is shown from 0';

/** An event whose cells are still the trace's, and that has no `lives` or `loadout` yet. */
interface Draft {
  readonly event: BattleEvent;
  readonly line: number;
  readonly becomes?: TracedType;
}

/** What a destroyed robot does is left to its finding. */
function eventOf(action: Action, board: Board): BattleEvent | undefined {
  const { verb, x, y, target } = action;
  const robot = action.robot.index;
  const seen = (robots: (TracedRobot | undefined)[]): Point[] =>
    robots.flatMap((each) =>
      each?.isOnField && each !== action.robot ? { x: each.x, y: each.y } : [],
    );
  if (verb === 'kill' && target!.isOnField)
    return { type: verb, robot, victim: target!.index, x, y, by: 'step', lives: 0 };
  if (!action.robot.isOnField) return undefined;
  if (verb === 'move') return { type: verb, robot, x, y };
  if (verb === 'fire') return { type: verb, robot, x, y, hit: false };
  if (verb === 'jump') return { type: verb, robot, x, y, landed: true };
  if (verb === 'destruct') return { type: 'self-destruct', robot, x, y, lives: 0 };
  if (verb === 'hide') return { type: verb, robot };
  if (verb === 'track') return { type: verb, robot, target: target!.index, x, y };
  if (verb === 'scout') return { type: verb, robot, enemies: seen([...board.robots.values()]) };
  if (verb !== 'look') return undefined;
  return { type: verb, robot, x, y, enemies: seen([target, ...board.neighboursOf(action)]) };
}

function recordInto(drafts: Draft[], board: Board): Check {
  const hidden = new Set<TracedRobot>();
  const shown = new Set<TracedRobot>();
  let step = { shown: 0, traced: 0 };
  let turnStart = 0;
  const push = (event: BattleEvent, becomes?: TracedType): void =>
    void drafts.push({ event, line: board.line, becomes });

  function catchUp(): void {
    if (step.traced === board.step) return;
    step = { shown: step.shown + 1, traced: board.step };
    push({ type: 'step', step: step.shown });
  }

  return {
    enter(robot, before) {
      if (before) catchUp();
      const { index, x, y, type } = robot;
      const as = before && before.name !== type.name && { as: type.name };
      if (shown.has(robot)) push({ type: 'move', robot: index, x, y });
      else push({ type: 'enter', robot: index, x, y, ...as }, type);
      shown.add(robot);
    },
    destroy: (robot) => void (shown.delete(robot), hidden.delete(robot)),
    beginTurn({ robot }) {
      catchUp();
      turnStart = drafts.length;
      if (hidden.delete(robot)) push({ type: 'unhide', robot: robot.index });
    },
    act(action) {
      const event = eventOf(action, board);
      if (event) push(event);
      if (event?.type === 'hide') hidden.add(action.robot);
    },
    upgrade: ({ index, type }) => push({ type: 'upgrade', robot: index, to: type.name }, type),
    endTurn() {
      const events = drafts.slice(turnStart).map(({ event }) => event);
      for (const kill of events.filter((event) => event.type === 'kill')) {
        const before = events.slice(0, events.indexOf(kill));
        const shot = before.findLast((event) => event.type === 'fire' && isSameCell(event, kill));
        if (shot) Object.assign(kill, { by: 'shot' });
        if (shot) Object.assign(shot, { hit: true });
      }
    },
    end() {
      const [first, second] = shown;
      const winner = first && !second ? first.index : null;
      const reason = winner === null ? 'time-up' : 'last-robot';
      drafts.push({ event: { type: 'end', steps: step.shown, reason, winner }, line: Infinity });
    },
  };
}

/** An upgrade fills the supplies that it changes. */
function loadoutOf({ name, upgrades, powers }: TracedType, held?: Loadout): Loadout {
  const before = held && genericWith(held.upgrades).powers;
  const supplies = Object.values(SPENT_BY).map((supply) => {
    return [supply, before?.[supply] === powers[supply] ? held![supply] : powers[supply]];
  });
  return { type: name, upgrades, ...Object.fromEntries(supplies) } as Loadout;
}

function* eventsOf(drafts: Draft[], header: BattleHeader, origin: number): Generator<BattleEvent> {
  const { width, height } = header.scenario;
  const shifted = ({ x, y }: Point): Point => ({ x: x - origin, y: y - origin });
  // A robot outside the field is drawn at its edge.
  const inside = ({ x, y }: Point): Point => ({
    x: Math.min(Math.max(0, x - origin), width - 1),
    y: Math.min(Math.max(0, y - origin), height - 1),
  });
  const state = new BattleState(header);
  for (const { event, becomes } of drafts) {
    const robot =
      state.robots['victim' in event ? event.victim : 'robot' in event ? event.robot : 0]!;
    const isAim = event.type === 'fire' || event.type === 'look';
    const held = event.type === 'upgrade' ? robot.loadout : undefined;
    if ('x' in event) Object.assign(event, (isAim ? shifted : inside)(event));
    if ('enemies' in event) Object.assign(event, { enemies: event.enemies.map(shifted) });
    if ('lives' in event) Object.assign(event, { lives: robot.lives - 1 });
    if (becomes && (held || becomes.edition === 2025))
      Object.assign(event, { loadout: loadoutOf(becomes, held) });
    state.apply(event);
    yield event;
  }
}

/** Reads a whole trace, and gives it as a replay with each finding as an event at its place. */
export function openTrace(
  lines: Iterable<string>,
  options: RefereeOptions = {},
): Replay & { readonly report: RefereeReport } {
  const { file = 'trace' } = options;
  const referee = new Referee(options);
  const { board } = referee;
  const drafts: Draft[] = [];
  referee.checks.push(recordInto(drafts, board));
  for (const event of readTrace(lines, file)) {
    referee.add(event);
    if (drafts.length <= MOST_SHOWN_EVENTS) continue;
    const hint = `${withCommas(MOST_SHOWN_EVENTS)} events can be shown; the referee command checks longer traces`;
    throw traceError(file, event.line, 'this trace is too long to show', hint);
  }
  const report = referee.report();
  const robots = [...board.robots.values()];
  if (robots.length === 0) throw traceError(file, board.line, 'no robot enters in this trace');
  const steps = drafts.filter(({ event }) => event.type === 'step').length || 1;
  const lives = robots.reduce(
    (most, { deaths, isOnField }) => Math.max(most, deaths + Number(isOnField)),
    Number(report.reading.lives ?? 3),
  );
  const listed = robots.map(
    ({ name, starter }) => ({ name, type: starter.name, x: 'random', y: 'random' }) as const,
  );
  const is2025 = robots.some(({ starter }) => starter.edition === 2025);
  const header: BattleHeader = {
    scenario: { width: board.width, height: board.height, steps, robots: listed },
    seed: 0,
    rules: is2025 ? { lives, edition: 2025 } : { lives },
    finalTypes: [...new Set(robots.filter(({ type }) => !type.next).map(({ type }) => type.name))],
    isTrace: true,
  };
  // Nothing is shown before the robots are placed.
  const placed = drafts[robots.length - 1]!.line;
  for (const { robot: name, rule, line, message, requires } of report.findings) {
    const robot = board.robots.get(name ?? '')?.index ?? 0;
    const fault = { robot, message: `${message} ${requires}`, finding: { rule, line } };
    drafts.push({ event: { type: 'fault', ...fault }, line: Math.max(line, placed) });
  }
  const origin = Number(report.reading.origin ?? 0);
  drafts.sort((a, b) => a.line - b.line);
  const events = eventsOf(drafts, header, origin);
  const warnings = origin === 1 ? [{ severity: 'note', message: FROM_1 } as const] : [];
  return { header, warnings, report, events: () => events };
}
