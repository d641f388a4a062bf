import type { BattleEvent, BattleHeader } from '../model/events.ts';
import { BattleState } from '../replay/battle-state.ts';
import { typeNamed } from './robot-types.ts';
import { traceEvent, type TraceEvent, type Verb } from './trace.ts';

type Draft = readonly [Verb, Partial<TraceEvent>?];

/** What makes a battle another than the assignment's, and how much of it there is. */
function optionsOf({ rules, scenario }: BattleHeader): Record<string, number> {
  const lives = rules.lives === 3 || rules.lives === 4 ? 0 : rules.lives;
  return { lives, walls: scenario.walls?.length ?? 0, teams: scenario.teams?.length ?? 0 };
}

/** Turns a battle of our engine into a trace, event by event. */
export class BattleTracer {
  readonly #state: BattleState;
  /** Whose turn it is; -1 at the start of a step. */
  #current = -1;
  /** Those on the field in this step, in order, whose turn has not come. The next is last. */
  #due: number[] | undefined;
  readonly #standing = new Set<number>();

  constructor(header: BattleHeader) {
    this.#state = new BattleState(header);
  }

  start(line = 1): TraceEvent[] {
    const { header } = this.#state;
    const options = Object.entries(optionsOf(header)).filter(([, count]) => count > 0);
    return [
      ...options.map(([name, x]) => traceEvent('robotwar', line, { name, x })),
      traceEvent('field', line, { x: header.scenario.width, y: header.scenario.height }),
    ];
  }

  add(event: BattleEvent, line = 0): TraceEvent[] {
    const drafts = [...this.#turnsBefore(event), ...this.#draftsOf(event)];
    this.#state.apply(event);
    return drafts.map(([verb, parts]) => traceEvent(verb, line, parts));
  }

  /** Events do not tell of a turn in which a robot did nothing, so those are filled in. */
  *#turnsBefore(event: BattleEvent): Generator<Draft> {
    const { robots, step } = this.#state;
    if (event.type === 'enter') return void this.#standing.add(event.robot);
    const actor = 'robot' in event ? event.robot : Infinity;
    if (actor === this.#current || step === 0) return;
    if (event.type === 'end' && event.reason !== 'time-up') return;
    const due = (this.#due ??= [...this.#standing].sort((a, b) => b - a));
    while (due.length > 0 && due.at(-1)! <= actor) {
      const index = due.pop()!;
      const { name, type, status } = robots[index]!;
      if (status !== 'field') this.#standing.delete(index);
      else if (index < actor && typeNamed(type).edition !== 2024) yield ['turn', { name }];
    }
    if ('robot' in event) yield ['turn', { name: robots[actor]!.name }];
    else this.#due = undefined;
    this.#current = 'robot' in event ? actor : -1;
  }

  #draftsOf(event: BattleEvent): Draft[] {
    if (event.type === 'step') return [['step', { x: event.step }]];
    if (event.type === 'end') return [['end']];
    const { robots } = this.#state;
    const { name, type, loadout } = robots[event.robot]!;
    switch (event.type) {
      case 'enter':
        return [['enter', { ...event, name, other: event.loadout?.type ?? type }]];
      case 'look':
      case 'move':
      case 'fire':
        return [[event.type, { ...event, name }]];
      case 'jump':
        return event.landed ? [['jump', { ...event, name }]] : [];
      case 'hide':
      case 'scout':
        return [[event.type, { name }]];
      case 'kill':
        return [['kill', { name, other: robots[event.victim]!.name }]];
      case 'track':
        return [['track', { name, other: robots[event.target]!.name }]];
      case 'self-destruct':
        return [['destruct', { name }]];
      case 'upgrade': {
        const added = event.loadout?.upgrades.find((each) => !loadout?.upgrades.includes(each));
        return [['upgrade', { name, other: added ?? event.to }]];
      }
      default:
        return [];
    }
  }
}
