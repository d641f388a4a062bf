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
  walls: [
    [
      /if \(goal.dx === 0[^]*?\)\];/,
      `const queue = [{ dx: 0, dy: 0, steps: [] as Offset[] }];
      const reached = new Set(['0 0']);
      for (const cell of queue) {
        if (cell.dx === goal.dx && cell.dy === goal.dy) return cell.steps;
        for (const step of NEIGHBOURS) {
          const [dx, dy] = [cell.dx + step.dx, cell.dy + step.dy];
          if (!this.inField(dx, dy) || reached.has(dx + ' ' + dy)) continue;
          reached.add(dx + ' ' + dy);
          queue.push({ dx, dy, steps: [...cell.steps, step] });
        }
      }
      return [];`,
    ],
  ],
  squad: [
    [
      'const across',
      'for (const { data } of this.messages) if (data.length === 1) this.block = data[0]; const across',
    ],
    [
      'y - this.y);',
      `y - this.y);
      this.send([this.block]);
      const far = this.view.enemies.filter(({ dx, dy }) => !inRange(this, dx, dy));
      for (const { dx, dy } of far.slice(0, 3)) this.send([this.x + dx, this.y + dy]);`,
    ],
    [
      'const near',
      `for (const { data } of this.messages) if (data.length === 2) targets.push({ dx: data[0] - this.x, dy: data[1] - this.y });
      const near`,
    ],
  ],
  reflex: [
    [
      /if \(percept.bump[^]*'forward';/,
      `if (percept.stench && this.random.below(5) > 0) return 'shoot';
      return percept.bump || this.random.below(3) === 0 ? this.random.pick(['left', 'right']) : 'forward';`,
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
    [", this.suspects('stench')]", ']'],
    ['return false;', "return this.suspects('stench').includes(cell);"],
  ],
};

const cpp: Solutions = {
  override: [
    ['say("Please go away.");', 'for (Offset enemy : view().enemies) fire(enemy.dx, enemy.dy);'],
  ],
  super: [['enemy.dy);\n    }', 'enemy.dy);\n    } else RoboCop::onFire();']],
  abstract: [
    [
      'return Offset(0, 0);',
      `std::vector<Offset> cells;
      for (Offset cell : LOOKOUTS) if (inField(cell.dx, cell.dy)) cells.push_back(cell);
      return pick(cells);`,
    ],
  ],
  parents: [
    ['public Terminator', 'public Terminator, public RoboCop'],
    [
      'public:',
      `public:
      void onLook() override { Terminator::onLook(); }
      void onMove() override { Terminator::onMove(); }`,
    ],
  ],
  state: [
    ['choose(LOOKOUTS)', 'oldest(LOOKOUTS, 1)'],
    [
      'look(cell.dx, cell.dy);',
      'for (Offset seen : look(cell.dx, cell.dy).cells) tested[numberOf(seen)] = step() + 20;',
    ],
    ['choose(IN_RANGE)', 'oldest(IN_RANGE, 0)'],
    ['fire(cell.dx, cell.dy);', 'fire(cell.dx, cell.dy); tested[numberOf(cell)] = step() + 20;'],
    [
      'private:',
      `private:
      std::map<int, int> tested;
      Offset oldest(const std::vector<Offset>& cells, int reach) {
        Offset best;
        for (int draws = 0, most = -1; draws < 10; draws++) {
          Offset cell = choose(cells);
          int age = 0;
          for (int dy = cell.dy - reach; dy <= cell.dy + reach; dy++)
            for (int dx = cell.dx - reach; dx <= cell.dx + reach; dx++)
              if (inField(dx, dy)) age += step() + 20 - tested[numberOf({dx, dy})];
          if (age > most) { most = age; best = cell; }
        }
        return best;
      }`,
    ],
  ],
  upgrades: [
    [
      'int shells() const override { return 12; }',
      `int accuracy() const override { return 90; }
      int range() const override { return 3; }
      }; struct Armour : MovingUpgrade { int dodge() const override { return 50; }`,
    ],
    ['<Gun>', '<Gun, Armour>'],
  ],
  tactician: [
    [
      /onLook\(\);[^]*onMove\(\);/,
      `if (randomBelow(8) == 0) way = pick(NEIGHBOURS);
      while (!inField(way.dx, way.dy)) way = pick(NEIGHBOURS);
      look(way.dx, way.dy);
      bool canFire = false;
      for (Offset enemy : knownEnemies()) canFire |= inRange(enemy.dx, enemy.dy);
      if (!canFire) move(way.dx, way.dy);
      onFire();`,
    ],
    ['public:', 'public: Offset way{1, 1};'],
  ],
  seeker: [
    [
      'protected:\n};',
      `Belief* planStep(Belief* here) override {
        for (Belief* cell : cells) {
          cell->chance *= std::pow(0.8, std::min(cell->x, width() - 1 - cell->x) + std::min(cell->y, height() - 1 - cell->y));
        }
        return Seeker::planStep(here);
      } };`,
    ],
  ],
  walls: [
    [
      /std::vector<Offset> steps;[^]*?return steps;/,
      `std::vector<std::pair<Offset, std::vector<Offset>>> queue = {{{0, 0}, {}}};
      std::set<std::pair<int, int>> reached = {{0, 0}};
      for (std::size_t at = 0; at < queue.size(); at++) {
        auto [cell, steps] = queue[at];
        if (cell.dx == goal.dx && cell.dy == goal.dy) return steps;
        for (Offset step : NEIGHBOURS) {
          Offset next = {cell.dx + step.dx, cell.dy + step.dy};
          if (!inField(next.dx, next.dy) || !reached.insert({next.dx, next.dy}).second) continue;
          queue.push_back({next, steps});
          queue.back().second.push_back(step);
        }
      }
      return {};`,
    ],
  ],
  squad: [
    [
      'int across',
      'for (RadioMessage each : messages()) if (each.data.size() == 1) block = each.data[0]; int across',
    ],
    [
      '- y());',
      `- y());
      send({1.0 * block});
      int sent = 1;
      for (SeenCell enemy : view().enemies) {
        if (!inRange(enemy.dx, enemy.dy) && sent++ < 4) send({1.0 * x() + enemy.dx, 1.0 * y() + enemy.dy});
      }`,
    ],
    [
      'int shots',
      `for (RadioMessage each : messages()) {
        if (each.data.size() == 2) targets.push_back({int(each.data[0]) - x(), int(each.data[1]) - y()});
      }
      int shots`,
    ],
  ],
};

const py: Solutions = {
  reflex: [
    [
      /if percept.bump[^]*GOFORWARD/,
      `if percept.stench and random.randrange(5) > 0:
            return Action.SHOOT
        if percept.bump or random.randrange(3) == 0:
            return random.choice([Action.TURNLEFT, Action.TURNRIGHT])
        return Action.GOFORWARD`,
    ],
  ],
  memory: [
    [
      'percept.bump:\n            return Action.TURNLEFT',
      `percept.breeze or percept.stench or percept.glitter or self.steps == 3:
            self.plan = [Action.TURNLEFT] * 2 + [Action.GOFORWARD] * self.steps + [Action.CLIMB]
            return Action.GRAB`,
    ],
  ],
  map: [
    [
      'return frontier[0] if len(self.felt) == 1 else None',
      `for cell in frontier:
            if any(each in self.felt and not any(self.felt[each].values()) for each in NEXT_TO[cell]):
                return cell`,
    ],
  ],
  proof: [
    [
      /if any\(self.is_quiet.*/,
      `fits = lambda sign: all((cell in NEXT_TO[been]) == signs[sign] for been, signs in self.felt.items())
            if not fits("breeze") and not fits("stench"):`,
    ],
  ],
  chances: [
    [
      'safe[0] if safe else None',
      'min(frontier, key=lambda cell: (cell in pits) / len(pits) + (cell in lairs) / len(lairs))',
    ],
  ],
  optimum: [
    [', self.suspects("stench")]', ']'],
    ['return False', 'return cell in self.suspects("stench")'],
  ],
};

export function solved(name: string, language: 'ts' | 'cpp' | 'py', starter: string): string {
  const changes = { ts, cpp, py }[language][name]!;
  return changes.reduce((code, [old, next]) => code.replace(old, () => next), starter);
}
