import { NOTABLE_TYPES } from './recording.ts';
import type { EventFilter } from './timeline.ts';

/** What someone who watches a battle has chosen to look at. Each change makes a new one. */
export class Focus {
  readonly robot: number | undefined = undefined;
  readonly isThroughEyes: boolean = false;
  readonly isLogFiltered: boolean = false;
  readonly logsEverything: boolean = false;

  /** One robot's log has all that it does. */
  get logFilter(): EventFilter {
    if (this.isLogFiltered) return { robot: this.robot };
    return this.logsEverything ? {} : { types: NOTABLE_TYPES };
  }

  /** Through a robot's eyes, the others are hidden. */
  shows(robot: number): boolean {
    return !this.isThroughEyes || robot === this.robot;
  }

  select(robot: number | undefined): Focus {
    if (robot !== undefined) return this.#with({ robot });
    return this.#with({ robot, isThroughEyes: false, isLogFiltered: false });
  }

  /** Goes round a list, in which `undefined` is a stop with no robot selected. */
  selectNext(by: 1 | -1, order: readonly (number | undefined)[]): Focus {
    const from = order.indexOf(this.robot);
    return this.select(order.at(from < 0 && by < 0 ? -1 : (from + by) % order.length));
  }

  /** These two need a robot, so they select `first` if there is none. */
  toggle(option: 'isThroughEyes' | 'isLogFiltered', first = 0): Focus {
    return this.#with({ robot: this.robot ?? first, [option]: !this[option] });
  }

  toggleLogsEverything(): Focus {
    return this.#with({ logsEverything: !this.logsEverything });
  }

  #with(change: Partial<Focus>): Focus {
    return Object.assign(new Focus(), this, change);
  }
}
