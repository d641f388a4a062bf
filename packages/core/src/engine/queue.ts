/** The indexes of the robots that wait to re-enter. Its length adds nothing to an operation's cost. */
export class Queue {
  length = 0;
  private head = 0;
  /** A ring, with room for every robot of the battle. */
  private readonly places: Uint16Array;

  constructor(robots: number) {
    this.places = new Uint16Array(robots);
  }

  /** The robot with this many before it. */
  at(place: number): number {
    return this.places[this.wrapped(this.head + place)]!;
  }

  push(robot: number): void {
    this.places[this.wrapped(this.head + this.length++)] = robot;
  }

  shift(): number {
    const robot = this.at(0);
    this.head = this.wrapped(this.head + 1);
    this.length--;
    return robot;
  }

  /** The next one first. */
  toArray(): number[] {
    return Array.from({ length: this.length }, (_, place) => this.at(place));
  }

  private wrapped(place: number): number {
    return place < this.places.length ? place : place - this.places.length;
  }
}
