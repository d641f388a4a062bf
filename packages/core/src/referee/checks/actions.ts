// What a type may and must do in one turn: the rules `order`, `ability`, `move` and `shots`.
import { counted } from '../../support/text.ts';
import { actionsOf, cellText, isInRange, isSameCell, movesBetween } from '../board.ts';
import type { Action, Board, Check, Turn } from '../board.ts';
import type { Findings, Place } from '../findings.ts';
import type { Mistake } from '../mistakes.ts';
import { NEEDS, successorsOf, type TracedType } from '../robot-types.ts';
import type { Verb } from '../trace.ts';

/** Its text follows the robot's name. */
type Fault = readonly [Mistake, Place, string];

const ORDER: readonly Verb[] = ['look', 'move', 'fire'];

function isAble({ verb }: Action, type: TracedType): boolean {
  if (verb === 'look' || verb === 'move') return type.walks;
  if (verb === 'fire') return type.shots > 0;
  if (verb === 'destruct') return type.edition === 2025;
  return verb === 'kill' || type.upgrades.includes(NEEDS[verb]!);
}

function* orderFaults(turn: Turn, type: TracedType): Generator<Fault> {
  if (type.edition !== 2024 || !type.walks) return;
  const acts = turn.actions.filter(({ verb }) => ORDER.includes(verb));
  const late = acts.findIndex(
    ({ verb }, index) => index > 0 && ORDER.indexOf(verb) < ORDER.indexOf(acts[index - 1]!.verb),
  );
  if (late > 0)
    yield ['order.order', acts[late]!, `${acts[late]!.verb}s after it ${acts[late - 1]!.verb}s`];
  else if (acts[0] ? acts[0].verb !== 'look' : !turn.isCutShort)
    yield ['order.order', acts[0] ?? turn, 'does not look first'];
}

/** The moves that lead anywhere. */
const movesOf = (turn: Turn): Action[] =>
  actionsOf(turn, 'move').filter((move) => !isSameCell(move, move.from));

function* moveFaults(turn: Turn): Generator<Fault> {
  const [first, second] = movesOf(turn);
  if (second) yield ['move.twice', second, `moves a second time, to ${cellText(second)}`];
  else if (first && movesBetween(first, first.from) > 1)
    yield ['move.far', first, `moves from ${cellText(first.from)} to ${cellText(first)}`];
}

function* stepFaults(turn: Turn, type: TracedType, board: Board): Generator<Fault> {
  const [move] = movesOf(turn);
  const kills = actionsOf(turn, 'kill');
  const isShot = (kill: Action): boolean =>
    actionsOf(turn, 'fire').some((shot) => isSameCell(shot, kill));
  const crushed = kills.find((kill) => move && isSameCell(move, kill) && !isShot(kill));
  if (crushed && !type.steps && type.walks)
    yield ['ability.steps', move!, `steps on ${crushed.target!.name}, but is a ${type.name}`];
  if (!type.steps || (turn.isCutShort && !move)) return;
  const firstShot = actionsOf(turn, 'fire')[0]?.line ?? Infinity;
  const hasTried = kills.some(
    (kill) => kill.line < firstShot || !isShot(kill) || (move && isSameCell(move, kill)),
  );
  if (hasTried || move?.target || turn.neighbours.some((each) => !board.isPlainTarget(each)))
    return;
  const [look] = actionsOf(turn, 'look');
  const seen = look && turn.neighbours.find((enemy) => movesBetween(enemy, look) <= 1);
  const deed = move ? `moves to ${cellText(move)}` : 'stays';
  if (seen) yield ['move.passes', move ?? look, `${deed}, although ${seen.name} is next to it`];
}

function* shotFaults(turn: Turn, types: readonly TracedType[], board: Board): Generator<Fault> {
  const shots = actionsOf(turn, 'fire');
  const type = types[0]!;
  const most = Math.max(...types.map((each) => each.shots));
  if (most === 0) return;
  for (const shot of shots) {
    if (isSameCell(shot, shot.from)) {
      yield ['shots.ownCell', shot, `fires at ${cellText(shot)}, its own cell`];
    } else if (!types.some((each) => isInRange(shot, each))) {
      const { declared } = type.range;
      const reach = declared === 'neighbours' ? 'its neighbours' : `|dx| + |dy| = ${declared}`;
      const deed = `fires from ${cellText(shot.from)} at ${cellText(shot)}`;
      yield ['shots.range', shot, `${deed}, but a ${type.name} reaches only ${reach}`];
    }
  }
  const { x, y } = turn.robot;
  const isAtEdge = x <= 1 || y <= 1 || x >= board.width - 1 || y >= board.height - 1;
  const mayPass = type.edition === 2025 || (type.name === 'BlueThunder' && isAtEdge);
  const stray = type.edition === 2025 && shots.find((shot) => !isSameCell(shot, shots[0]!));
  if (shots.length > most || (shots.length < type.shots && !turn.isCutShort && !mayPass)) {
    const text = `fires ${counted(shots.length, 'shot')} in this turn, but a ${type.name} fires ${most}`;
    yield ['shots.number', shots[most] ?? shots.at(-1) ?? turn, text];
  } else if (stray) yield ['shots.number', stray, 'fires at two cells in one turn'];
}

/** `types` has the type that began the turn, and then any that it became. */
function* faultsOf(turn: Turn, types: readonly TracedType[], board: Board): Generator<Fault> {
  const type = types[0]!;
  for (const action of turn.actions.filter((action) => !types.some((each) => isAble(action, each))))
    yield ['ability.lacks', action, `${action.verb}s, which a ${type.name} cannot do`];
  yield* orderFaults(turn, type);
  const moves = type.walks ? [...moveFaults(turn)] : [];
  yield* moves.length > 0 ? moves : stepFaults(turn, type, board);
  yield* shotFaults(turn, types, board);
}

/** `isOurs`: our engine lets no type move twice or far, whoever wrote it. */
export function checkActions(board: Board, findings: Findings, isOurs: boolean): Check {
  function takeNote(turn: Turn): void {
    const { name } = turn.robot;
    const [look, again] = actionsOf(turn, 'look');
    if (again) findings.note('looks', again.line, `${name} looks more than once in a turn.`);
    if (look && turn.type.edition === 2025 && movesBetween(look, look.from) > 1)
      findings.note('reach', look.line, `${name} centres its look beyond its neighbours.`);
    const verbs = turn.actions.map(({ verb }) => verb);
    if (verbs.length > 0) findings.exercised.add('ability');
    if (verbs.includes('move')) findings.exercised.add('move');
    if (verbs.includes('fire')) findings.exercised.add('shots');
    if (turn.type.edition === 2024 && ORDER.every((verb) => verbs.includes(verb)))
      findings.exercised.add('order');
  }

  function judge(turn: Turn): Iterable<Fault> {
    const { robot } = turn;
    const types = [...new Set([turn.type, ...turn.actions.map(({ type }) => type)])];
    if (types.some(({ edition }) => !edition)) return isOurs ? moveFaults(turn) : [];
    takeNote(turn);
    const faults = [...faultsOf(turn, types, board)];
    if (faults.length === 0 || !robot.hasEarnedUpgrade) return faults;
    const near = successorsOf(robot.type);
    // A type can act like the one before it for so long that it has upgraded again.
    const far = robot.type.edition === 2024 ? near.flatMap(successorsOf) : [];
    const next = [...near, ...far].find((each) => faultsOf(turn, [each], board).next().done);
    if (next === undefined) return faults;
    robot.type = next;
    return [['upgrades.missing', faults[0]![1], `acts as a ${next.name}, with no @upgrade before`]];
  }

  return {
    endTurn(turn) {
      for (const [mistake, place, text] of judge(turn)) findings.add(mistake, place, text);
    },
  };
}
