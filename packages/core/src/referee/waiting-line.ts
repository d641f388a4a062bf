interface Link<Item> {
  readonly item?: Item;
  before: Link<Item>;
  after: Link<Item>;
}

/** A queue that anyone may leave. A `Set` would take ever longer to find its first member. */
export class WaitingLine<Item> {
  readonly #links = new Map<Item, Link<Item>>();
  readonly #ends = {} as Link<Item>;

  constructor() {
    this.#ends.before = this.#ends.after = this.#ends;
  }

  get first(): Item | undefined {
    return this.#ends.after.item;
  }

  has(item: Item): boolean {
    return this.#links.has(item);
  }

  /** Puts it last, even if it is waiting already. */
  join(item: Item): void {
    this.leave(item);
    const link = { item, before: this.#ends.before, after: this.#ends };
    link.before.after = link.after.before = link;
    this.#links.set(item, link);
  }

  leave(item: Item): void {
    const link = this.#links.get(item);
    if (link === undefined) return;
    link.before.after = link.after;
    link.after.before = link.before;
    this.#links.delete(item);
  }
}
