/** A queue that anyone may leave. A new iterator would take ever longer to find its first member. */
export class WaitingLine<Item> extends Set<Item> {
  readonly #rest = this.values();
  #first: Item | undefined;

  get first(): Item | undefined {
    return this.size === 0 ? undefined : (this.#first ??= this.#rest.next().value);
  }

  override delete(item: Item): boolean {
    if (item === this.#first) this.#first = undefined;
    return super.delete(item);
  }
}
