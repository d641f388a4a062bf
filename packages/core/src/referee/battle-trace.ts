import type { BattleEvent, BattleHeader } from '../model/events.ts';
import { BattleState } from '../replay/battle-state.ts';
import { typeNamed } from './robot-types.ts';
import type { Words } from './trace.ts';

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

  /** It first names what makes this battle another than the assignment's. */
  start(): Words[] {
    const { rules, scenario } = this.#state.header;
    const lives = rules.lives === 3 || rules.lives === 4 ? 0 : rules.lives;
    const { walls = [], teams = [] } = scenario;
    const options = Object.entries({ lives, walls: walls.length, teams: teams.length });
    const used = options.filter(([, count]) => count > 0);
    const field: Words = ['field', scenario.width, scenario.height];
    return [...used.map((option): Words => ['robotwar', ...option]), field];
  }

  add(event: BattleEvent): Words[] {
    const turns = [...this.#turnsBefore(event)];
    const words = this.#wordsOf(event);
    this.#state.apply(event);
    return words ? [...turns, words] : turns;
  }

  /** Events do not tell of a turn in which a robot did nothing, so those are filled in. */
  *#turnsBefore(event: BattleEvent): Generator<Words> {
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
      else if (index < actor && typeNamed(type).edition !== 2024) yield ['turn', name];
    }
    if ('robot' in event) yield ['turn', robots[actor]!.name];
    else this.#due = undefined;
    this.#current = 'robot' in event ? actor : -1;
  }

  #wordsOf(event: BattleEvent): Words | undefined {
    if (event.type === 'step') return ['step', event.step];
    if (event.type === 'end') return ['end'];
    const { robots } = this.#state;
    const { name, type, loadout } = robots[event.robot]!;
    switch (event.type) {
      case 'enter':
        return ['enter', name, event.loadout?.type ?? type, event.x, event.y];
      case 'look':
      case 'move':
      case 'fire':
        return [event.type, name, event.x, event.y];
      case 'jump':
        return event.landed ? ['jump', name, event.x, event.y] : undefined;
      case 'hide':
      case 'scout':
        return [event.type, name];
      case 'kill':
        return ['kill', name, robots[event.victim]!.name];
      case 'track':
        return ['track', name, robots[event.target]!.name];
      case 'self-destruct':
        return ['destruct', name];
      case 'upgrade': {
        const added = event.loadout?.upgrades.find((each) => !loadout?.upgrades.includes(each));
        return ['upgrade', name, added ?? event.to];
      }
    }
  }
}
