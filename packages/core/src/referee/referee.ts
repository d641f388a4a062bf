import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { hasWallsOrTeams, type Scenario } from '../model/scenario.ts';
import { inputError, type InputError } from '../support/diagnostics.ts';
import { nearestWord, withCommas } from '../support/text.ts';
import { Board, isSameCell, TracedRobot, type Action, type Check } from './board.ts';
import { checkActions } from './checks/actions.ts';
import { checkBlueThunder } from './checks/blue-thunder.ts';
import { checkLastRobot } from './checks/ending.ts';
import { checkKills } from './checks/kills.ts';
import { checkPace, checkQueue } from './checks/lives.ts';
import { checkPlaces } from './checks/places.ts';
import { checkScenario } from './checks/scenario.ts';
import { checkShells } from './checks/shells.ts';
import { checkTurnOrder } from './checks/turn-order.ts';
import { checkUpgrades } from './checks/upgrades.ts';
import { Findings, type RefereeReport } from './findings.ts';
import { readingsOf, type Reading } from './readings.ts';
import { genericWith, ownType, typeNamed, type TracedType } from './robot-types.ts';
import { traceError, type TraceEvent } from './trace.ts';

export interface RefereeOptions {
  /** What messages call the trace. */
  readonly file?: string;
  /** The file that the simulator was given. Without it, the start and the time are not checked. */
  readonly scenario?: Scenario;
  /** Answers that the simulator must follow, where the assignment allows several. */
  readonly reading?: Reading;
}

/** A turn is judged on this many actions at most, which bounds the time and memory for one. */
const MOST_ACTIONS = 250;
/** So many are named in a report. */
const MOST_OWN_TYPES = 20;

/**
 * Follows a trace event by event, and tells the checks what happens. After a mistake it goes on
 * from what the trace says. `source` is `replay` for our engine's record, and `program` for a run
 * whose rules the trace has no say in.
 */
export class Referee {
  readonly board = new Board();
  private readonly findings = new Findings(this.board);
  /** A view may add its own, to follow the battle. */
  readonly checks: Check[] = [];
  #fixed: Reading;
  hasBegun = false;
  #hasEnded = false;
  #isAssignment: boolean;
  /** A destroyed robot may be given its turn, and re-enter in it. */
  #called: TracedRobot | undefined;
  readonly #justBack = new Set<TracedRobot>();

  constructor(
    private readonly options: RefereeOptions,
    private readonly source: 'trace' | 'replay' | 'program' = 'trace',
  ) {
    this.#fixed = options.reading ?? {};
    this.#isAssignment = !options.scenario || !hasWallsOrTeams(options.scenario);
  }

  /** Throws an `InputError` for an event that makes no sense at all. */
  add(event: TraceEvent): void {
    const { board } = this;
    const { verb } = event;
    board.line = event.line;
    if (verb === 'cut') return;
    if (verb === 'robotwar') return this.#setOption(event);
    if (this.#hasEnded) {
      const message = `The trace goes on after @end, with @${verb}.`;
      return verb === 'end' ? undefined : this.findings.add('ending.unfinished', {}, message);
    }
    if (verb === 'field') return this.#begin(event);
    if (!this.hasBegun)
      throw this.#error(`@${verb} comes before @field`, 'print "@field W H" first');
    board.printsTurns ||= verb === 'turn';
    if (verb === 'enter') this.#enter(event);
    else if (verb === 'step') this.#step(event.x);
    else if (verb === 'end') this.#end();
    else if (verb === 'turn') this.#beginTurn(this.#robotNamed(event.name));
    else if (verb === 'upgrade') this.#upgrade(this.#robotNamed(event.name), event.other);
    else this.#act(this.#robotNamed(event.name), event);
  }

  /** Call it once, after the last event. `whyCutOff` is the message if there was no `@end`. */
  report(whyCutOff = 'The trace is cut off here, with no @end.'): RefereeReport {
    const { board, findings, options } = this;
    if (!this.hasBegun) {
      const hint = 'a trace is lines such as "@field 40 50" among the output of a simulator';
      throw inputError(options.file ?? 'trace', 'there is no trace in this file', hint);
    }
    this.#endTurn(true);
    if (!this.#hasEnded) findings.add('ending.unfinished', {}, whyCutOff);
    for (const check of this.checks) check.finish?.();
    const { lives = '3' } = this.#fixed;
    const hasNoSteps = board.turns > 0 && board.stepNumber === undefined;
    if (hasNoSteps) findings.exercised.delete('ending');
    const unchecked = [
      !/^[34]$/.test(lives) &&
        `The assignment's three lives: this battle was played with ${lives}.`,
      !this.#isAssignment &&
        "All but the field, the cells and the turns: a battle with walls or teams is not the assignment's.",
      !options.scenario && 'The start and the time limit, since no scenario was given.',
      board.turns === 0 && 'Most rules, since no robot has a turn.',
      board.turns > 0 &&
        !board.printsTurns &&
        'Some lost or extra turns, since the trace has no @turn.',
      hasNoSteps && 'The time limit, since the trace has no @step.',
    ];
    for (const sentence of unchecked) if (sentence) findings.unchecked.add(sentence);
    return findings.report(this.#fixed);
  }

  #error(message: string, hint?: string): InputError {
    return traceError(this.options.file ?? 'trace', this.board.line, message, hint);
  }

  #setOption({ name, x }: TraceEvent): void {
    if (this.source === 'program' || this.hasBegun) return;
    if (name === 'lives') this.#fixed = { ...this.#fixed, lives: String(x) };
    else this.#isAssignment = false;
  }

  #begin({ x: width, y: height }: TraceEvent): void {
    const { board, findings, source } = this;
    if (width === board.width && height === board.height && this.hasBegun) return;
    if (this.hasBegun) throw this.#error('this is a second field', 'a trace holds one battle');
    if (![width, height].every((side) => isWholeBetween(side, 1, LIMITS.side))) {
      const limit = `a side has from 1 to ${withCommas(LIMITS.side)} cells`;
      throw this.#error(`a field cannot be ${width} x ${height}`, limit);
    }
    Object.assign(board, { width, height });
    this.hasBegun = true;
    const { scenario } = this.options;
    const lives = readingsOf(['lives', 'destruct'], this.#fixed);
    const ends = [{ end: 'field' }, ...lives.map((each) => ({ end: 'alive', ...each }))];
    this.checks.push(
      checkPlaces(board, findings),
      checkTurnOrder(board, findings),
      checkActions(board, findings, source === 'replay'),
      checkBlueThunder(board, findings),
      checkKills(board, findings),
      ...readingsOf(['burst']).map((under) => checkShells(board, findings, under)),
      checkUpgrades(board, findings),
      checkPace(board, findings),
      ...lives.map((under) => checkQueue(board, findings, under)),
      ...(this.#isAssignment ? ends : []).map((under) =>
        checkLastRobot(board, findings, scenario?.steps, under),
      ),
    );
    if (scenario) this.checks.push(checkScenario(board, findings, scenario));
  }

  #robotNamed(name: string): TracedRobot {
    const { robots } = this.board;
    const robot = robots.get(name);
    if (robot) return robot;
    const nearest = nearestWord(name, robots.keys());
    const hint = nearest ? `did you mean ${nearest}?` : 'print @enter for each robot at the start';
    throw this.#error(`no robot named "${name}" has entered`, hint);
  }

  #typeNamed(text: string): TracedType {
    if (!this.#isAssignment) return ownType(text);
    const type = typeNamed(text);
    const sentence = `What a ${text} does, but for the field, the cells and the turns: it is not one of the assignment's types.`;
    const { unchecked } = this.findings;
    if (!type.edition && unchecked.size < MOST_OWN_TYPES) unchecked.add(sentence);
    else if (!type.edition && !unchecked.has(sentence))
      unchecked.add('What further such types do.');
    return type;
  }

  #enter(event: TraceEvent): void {
    const { board } = this;
    const { name } = event;
    const type = this.#typeNamed(event.other);
    const known = board.robots.get(name);
    const wasOnField = known?.isOnField === true;
    // A simulator may announce the new object that an upgrade makes.
    if (wasOnField && isSameCell(known, event)) return;
    if (!known && board.robots.size === LIMITS.robots)
      throw this.#error('too many robots', `the limit is ${withCommas(LIMITS.robots)}`);
    const robot = known ?? new TracedRobot(name, board.robots.size, type);
    const before = known?.type;
    // Its last turn belongs to its last life.
    if (board.turn?.robot === robot && !wasOnField) this.#endTurn();
    if (known) this.#justBack.add(robot);
    board.robots.set(name, robot);
    board.put(robot, event);
    robot.type = type;
    robot.hasBeenOwnType ||= !type.edition;
    if (wasOnField && !board.unsure.has(robot) && !robot.hasBeenOwnType) {
      this.findings.add('lives.standing', { robot }, 'enters again, but has not been destroyed');
      board.unsure.add(robot);
    }
    for (const check of this.checks) check.enter?.(robot, before);
    board.unsure.delete(robot);
  }

  /** A simulator may count from 0 or 1, up or down, and before a step or after it. */
  #step(number: number): void {
    const { board } = this;
    const previous = board.stepNumber;
    if (number === previous) return;
    if (!board.printsTurns || board.turn?.actions.length) this.#endTurn();
    if (board.turns === 0 && !previous) board.step = 1;
    else {
      for (const check of this.checks) check.endStep?.();
      board.step += previous === undefined ? 1 : Math.abs(number - previous);
    }
    board.stepNumber = number;
  }

  #end(): void {
    const { board, options } = this;
    const isTimeUp = board.step === options.scenario?.steps && board.playedStep === board.step;
    this.#endTurn();
    if (isTimeUp && board.onField > 1 && this.#isAssignment)
      for (const check of this.checks) check.endStep?.();
    for (const check of this.checks) check.end?.();
    this.#hasEnded = true;
  }

  #beginTurn(robot: TracedRobot): void {
    const { board } = this;
    this.#endTurn();
    this.#called = robot.isOnField ? undefined : robot;
    board.turns++;
    if (!robot.isOnField) return;
    board.unsure.delete(robot);
    board.playedStep = board.step ||= 1;
    board.rounds += 1 / board.onField;
    const { line } = board;
    board.turn = { robot, line, actions: [], type: robot.type, neighbours: [], isCutShort: false };
    for (const check of this.checks) check.beginTurn?.(board.turn);
  }

  #endTurn(isCutOff = false): void {
    const { turn, onField } = this.board;
    if (!turn) return;
    const isLastKill = onField === 1 && turn.actions.some(({ verb }) => verb === 'kill');
    // A re-entry may take the place of the robot's first turn.
    const isSatOut = this.#justBack.delete(turn.robot) && turn.actions.length === 0;
    turn.isCutShort ||= isCutOff || isLastKill || isSatOut;
    for (const check of this.checks) check.endTurn?.(turn);
    this.board.turn = undefined;
  }

  #upgrade(robot: TracedRobot, text: string): void {
    const before = robot.type;
    let type = this.#typeNamed(text);
    // In the 2025 edition the event names what is added.
    if (type.edition === 2025 && !before.edition) type = before;
    else if (type.upgrades.length === 1 && before.edition === 2025)
      type = genericWith([...new Set(before.upgrades), ...type.upgrades]);
    robot.type = type;
    robot.hasBeenOwnType ||= !type.edition;
    if (this.board.turn?.robot === robot) this.board.turn.isCutShort = true;
    for (const check of this.checks) check.upgrade?.(robot, before);
  }

  #act(robot: TracedRobot, event: TraceEvent): void {
    const { board } = this;
    const { verb, line } = event;
    const isPassive = verb === 'hide' || verb === 'destruct';
    const mayBegin = this.#called === robot || (!board.printsTurns && !isPassive);
    if (mayBegin && board.turn?.robot !== robot) this.#beginTurn(robot);
    const named = verb === 'kill' || verb === 'track' ? this.#robotNamed(event.other) : undefined;
    if (verb === 'kill' && named === robot && robot.type.edition === 2025)
      return this.#act(robot, { ...event, verb: 'destruct' });
    const isAimed = ['look', 'move', 'fire', 'jump'].includes(verb);
    const { x, y } = isAimed ? event : (named ?? robot);
    const target = isAimed ? board.robotAt(event, robot) : named;
    const from = { x: robot.x, y: robot.y };
    const action: Action = { verb, line, robot, type: robot.type, from, x, y, target };

    if (verb !== 'kill' || target!.isOnField) this.#record(action);
    if (robot.isOnField && (verb === 'move' || verb === 'jump')) board.put(robot, event);
    for (const check of this.checks) check.act?.(action);
    const victim = verb === 'kill' ? target : verb === 'destruct' ? robot : undefined;
    if (victim?.isOnField) this.#destroy(victim, verb === 'destruct');
  }

  #record(action: Action): void {
    const { board, findings } = this;
    const { turn } = board;
    const { robot, verb, type } = action;
    if (turn?.robot === robot && robot.isOnField) {
      if (turn.actions.length === 0) {
        turn.type = type;
        if (type.steps) turn.neighbours = board.neighboursOf(robot);
      }
      if (turn.actions.length < MOST_ACTIONS) turn.actions.push(action);
      return;
    }
    // An added type may answer an attack, leave a mine, or push another robot.
    const isAnswer = verb === 'kill' || turn?.actions.some(({ target }) => target === robot);
    if ((!type.edition && isAnswer) || (turn && !turn.type.edition && verb === 'move')) return;
    if (!robot.isOnField) {
      findings.add('turns.destroyed', action, `${verb}s while it is destroyed`);
      board.unsure.add(robot);
    } else if (verb === 'hide' && (!type.edition || type.upgrades.includes('HideBot'))) {
      findings.add('turns.outOfTurn', action, 'hides out of turn', { hide: 'action' });
    } else if (verb !== 'destruct' || type.edition === 2024) {
      const when = turn ? `in the turn of ${turn.robot.name}` : 'before its turn has begun';
      findings.add('turns.outOfTurn', action, `${verb}s ${when}`);
    }
  }

  #destroy(robot: TracedRobot, hasDestructed: boolean): void {
    const { board } = this;
    board.lift(robot);
    board.unsure.delete(robot);
    robot.deaths++;
    robot.hasDestructed = hasDestructed;
    if (board.turn?.robot === robot) board.turn.isCutShort = true;
    for (const check of this.checks) check.destroy?.(robot);
  }
}
