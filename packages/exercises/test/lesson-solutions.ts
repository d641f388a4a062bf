// For each lesson, the changes that turn its starter into a solution: a text or a pattern, and what replaces it.
const CHOOSE = /(?<=extends Explorer \{\n) {2}choose[^]*?\n {2}\}/;

type Solutions = Record<string, [string | RegExp, string][]>;

const ts: Solutions = {
  override: [
    [
      "this.say('Please go away.');",
      'for (const { dx, dy } of this.view.enemies) this.fire(dx, dy);',
    ],
  ],
  super: [['enemy.dy);', 'enemy.dy); else super.onFire();']],
  abstract: [
    ['{ dx: 0, dy: 0 }', 'this.random.pick(LOOKOUTS.filter(({ dx, dy }) => this.inField(dx, dy)))'],
  ],
  parents: [['extends Terminator', 'extends inherit(Terminator, RoboCop)']],
  state: [
    [
      'this.pick(LOOKOUTS)',
      'this.oldest(LOOKOUTS, [-1001, -1000, -999, -1, 0, 1, 999, 1000, 1001])',
    ],
    [
      'this.look(dx, dy);',
      'for (const cell of this.look(dx, dy).cells) this.tested.set(this.numberOf(cell), this.step);',
    ],
    ['this.pick(IN_RANGE)', 'this.oldest(IN_RANGE, [0])'],
    [
      'this.fire(dx, dy);',
      'this.fire(dx, dy); this.tested.set(this.numberOf({ dx, dy }), this.step);',
    ],
    [
      '  // The same number',
      `tested = new Map<number, number>();
      oldest(cells: Offset[], around: number[]): Offset {
        const age = (at: number) =>
          at < 0 || at % 1000 >= this.width || at >= 1000 * this.height ? 0 : this.step - (this.tested.get(at) ?? -20);
        const drawn = Array.from({ length: 10 }, () => this.pick(cells));
        const ages = drawn.map((cell) => around.reduce((sum, by) => sum + age(this.numberOf(cell) + by), 0));
        return drawn[ages.indexOf(Math.max(...ages))];
      } //`,
    ],
  ],
  upgrades: [
    [
      'shells = 12;',
      'accuracy = 90; range = 3; } class Armour extends MovingUpgrade { dodge = 50;',
    ],
    ['[Gun]', '[Gun, Armour]'],
  ],
  tactician: [
    ['{ GenericRobot }', '{ GenericRobot, inRange, NEIGHBOURS }'],
    [
      /this.onLook[^]*onMove\(\);/,
      `if (!this.inField(this.way.dx, this.way.dy) || this.random.below(8) === 0) {
        this.way = this.random.pick(NEIGHBOURS.filter(({ dx, dy }) => this.inField(dx, dy)));
      }
      this.look(this.way.dx, this.way.dy);
      if (!this.knownEnemies.some(({ dx, dy }) => inRange(this, dx, dy))) this.move(this.way.dx, this.way.dy);
      this.onFire();`,
    ],
    ['  onThink', 'way = { dx: 1, dy: 1 }; onThink'],
  ],
  seeker: [
    [
      'Seeker {}',
      `Seeker {
        planStep(beliefs, here) {
          for (const cell of beliefs.cells) {
            cell.chance *= 0.8 ** (Math.min(cell.x, this.width - 1 - cell.x) + Math.min(cell.y, this.height - 1 - cell.y));
          }
          return super.planStep(beliefs, here);
        }
      }`,
    ],
  ],
  reflex: [
    [
      "return 'forward';",
      `if (percept.stench && this.random.below(2) === 0) return 'shoot';
      const isWary = percept.stench || percept.breeze;
      return percept.bump || this.random.below(6) < (isWary ? 4 : 1) ? this.random.pick(['left', 'right']) : 'forward';`,
    ],
  ],
  memory: [
    [
      "if (percept.bump) return 'left';",
      `if (percept.breeze || percept.stench || percept.glitter || this.steps === 3) {
        this.plan = ['left', 'left', ...new Array(this.steps).fill('forward'), 'climb'];
        return 'grab';
      }`,
    ],
  ],
  map: [
    [
      'this.felt.size === 1 ? frontier[0] : undefined',
      `frontier.find((cell) => NEXT_TO[cell].map((next) => this.felt.get(next)).some((felt) => felt && !felt.breeze && !felt.stench))`,
    ],
  ],
  proof: [
    [
      CHOOSE,
      `choose(frontier: number[]) {
        const fits = (cell: number, sign: 'breeze' | 'stench') =>
          [...this.felt].every(([been, percept]) => NEXT_TO[been].includes(cell) === percept[sign]);
        return frontier.find((cell) => !fits(cell, 'breeze') && !fits(cell, 'stench'));
      }`,
    ],
  ],
  chances: [
    [
      /return frontier.find.*/,
      `const risk = (cell: number) => +pits.includes(cell) / pits.length + +lairs.includes(cell) / lairs.length;
      return frontier.sort((a, b) => risk(a) - risk(b))[0];`,
    ],
  ],
  optimum: [
    [
      "[this.suspects('breeze'), this.suspects('stench')]",
      "[this.suspects('breeze'), [...this.suspects('stench'), ...new Array(50).fill(-1)]]",
    ],
    ['return false;', "return this.suspects('stench').includes(cell);"],
  ],
};

export function solved(name: string, language: 'ts', starter: string): string {
  return { ts }[language][name]!.reduce(
    (code, [old, next]) => code.replace(old, () => next),
    starter,
  );
}
