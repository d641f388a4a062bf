import { BattleState } from '../replay/battle-state.ts';
import { EventStore } from './event-store.ts';
import type { BattleEvent, BattleHeader } from '../model/events.ts';
import { hasTeams } from '../model/scenario.ts';
import { lineupOf, type Lineup } from '../model/teams.ts';
import { WallMap } from '../model/walls.ts';
import type { BattleRecord } from '../replay/replay.ts';

/** About 12 million events. A longer battle is recorded up to there. */
const MOST_BYTES = 128_000_000;
const SNAPSHOT_BYTES_PER_ROBOT = 130;

/** All events but steps and the looks, moves and shots that fill them. */
export const NOTABLE_TYPES: readonly BattleEvent['type'][] = [
  'enter',
  'kill',
  'upgrade',
  'say',
  'send',
  'fault',
  'end',
  'miss',
  'hide',
  'jump',
  'scout',
  'track',
  'self-destruct',
];

/** The robot that an event is done to, if it is not the one that acts. */
export function targetOf(event: BattleEvent): number | undefined {
  if (event.type === 'kill') return event.victim;
  return event.type === 'miss' || event.type === 'track' ? event.target : undefined;
}

/** Where an event is in a recording. */
export interface Bookmark {
  readonly index: number;
  readonly step: number;
}

/** A battle's events in memory, with snapshots from which any moment is quickly rebuilt. */
export class Recording implements BattleRecord {
  readonly walls: WallMap | undefined;
  /** Undefined in a battle without teams. */
  readonly lineup: Lineup | undefined;
  readonly store = new EventStore();
  /** The index of each step's `step` event. Step 0 is the placing of the robots. */
  readonly stepStarts: number[] = [0];
  /** Self-destructions too. */
  readonly kills: Bookmark[] = [];
  /** The mistakes that the referee has found in a trace. */
  readonly findings: Bookmark[] = [];
  /** The indexes of the notable events, so that a log need not search the others for them. */
  readonly notable: number[] = [];
  /** For each robot, the index of the last event that it took part in; -1 if none. */
  readonly lastEventOf: number[];
  /** `full`: the memory limit was reached. `complete`: the source had no more events. */
  status: 'recording' | 'complete' | 'full' = 'recording';
  readonly #source: Iterator<BattleEvent> | undefined;
  readonly #latest: BattleState;
  readonly #snapshots: BattleState[] = [];
  readonly #snapshotEvery: number;

  /** Events are drawn from the source on demand. Without one, `append` and `close` supply them. */
  constructor(
    readonly header: BattleHeader,
    source?: Iterable<BattleEvent>,
    private readonly mostBytes = MOST_BYTES,
  ) {
    this.walls = WallMap.of(header.scenario);
    this.lineup = hasTeams(header.scenario) ? lineupOf(header.scenario) : undefined;
    this.#source = source?.[Symbol.iterator]();
    this.lastEventOf = header.scenario.robots.map(() => -1);
    this.#latest = new BattleState(header);
    this.#snapshots.push(this.#latest.clone());
    // Spaced so that snapshots take about a quarter of what the events take.
    this.#snapshotEvery = Math.max(4096, 64 * header.scenario.robots.length);
  }

  get length(): number {
    return this.store.length;
  }

  /** The last step recorded so far. */
  get steps(): number {
    return this.stepStarts.length - 1;
  }

  get bytes(): number {
    const snapshotBytes = SNAPSHOT_BYTES_PER_ROBOT * this.#latest.robots.length;
    const indexBytes = 8 * (this.stepStarts.length + this.notable.length);
    return this.store.bytes + indexBytes + this.#snapshots.length * snapshotBytes;
  }

  append(event: BattleEvent): void {
    if (this.status !== 'recording') return;
    const index = this.length;
    this.store.push(event);
    this.#latest.apply(event);
    if (event.type === 'step') this.stepStarts.push(index);
    if (NOTABLE_TYPES.includes(event.type)) this.notable.push(index);
    if ('robot' in event) this.lastEventOf[event.robot] = index;
    const target = targetOf(event);
    if (target !== undefined) this.lastEventOf[target] = index;
    if (event.type === 'kill' || event.type === 'self-destruct') {
      this.kills.push({ index, step: this.steps });
    }
    if (event.type === 'fault' && event.finding) this.findings.push({ index, step: this.steps });
    if (this.length % this.#snapshotEvery === 0) this.#snapshots.push(this.#latest.clone());
    if (event.type === 'end') this.close();
    else if (this.bytes > this.mostBytes) this.status = 'full';
  }

  /** Says that no more events will come. */
  close(): void {
    if (this.status === 'recording') this.status = 'complete';
  }

  /** Draws up to `count` events from the source, and tells whether it got any. */
  record(count: number): boolean {
    const before = this.length;
    while (this.#source && this.status === 'recording' && this.length - before < count) {
      const next = this.#source.next();
      if (next.done) this.close();
      else this.append(next.value);
    }
    return this.length > before;
  }

  /** Whether there is an event at `index`, recording up to it if need be. */
  reaches(index: number): boolean {
    if (index >= this.length) this.record(index + 1 - this.length);
    return index < this.length;
  }

  *events(from = 0, to = Infinity): Generator<BattleEvent, void> {
    for (let index = from; index < to && this.reaches(index); index++) yield this.store.at(index);
  }

  /** The battle after its first `position` events, or after all if it has fewer. */
  stateAt(position: number): BattleState {
    this.reaches(position - 1);
    const snapshot = Math.floor(Math.min(position, this.length) / this.#snapshotEvery);
    const state = this.#snapshots[snapshot]!.clone();
    for (const event of this.events(snapshot * this.#snapshotEvery, position)) state.apply(event);
    return state;
  }
}
