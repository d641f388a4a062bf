// The same robots in three languages. They count in place of rolling dice, and say all they sense.

const ts = `import * as api from '@robotwar/core';
const { inherit, inRange, NEIGHBOURS } = api;
const cells = (list) => list.map(({ dx, dy }) => dx + ',' + dy + ';').join('');

export class Stepper extends inherit(api.SeeingRobot, api.SteppingRobot, api.MovingRobot, api.ShootingRobot) {
  static weapon = { shots: 2, range: 2 };
  static upgrade = 'Turret';
  home = this.x;
  onLook() { this.look(0, 0); }
  onStep() { for (const { dx, dy } of this.view.enemies.slice(0, 1)) this.stepOn(dx, dy); }
  onMove() { const { dx, dy } = this.view.free[this.step % this.view.free.length]; this.move(dx, dy); }
  onFire() {
    this.say([this.name, this.home, this.x, this.y, this.lives].join(' '));
    const { dx, dy } = api.offsetsWithin(3)[this.step % 24];
    if (inRange(this, dx, dy) && this.inField(dx, dy)) this.fire(dx, dy);
  }
}

export class Turret extends api.ShootingRobot {
  onFire() { this.fire(NEIGHBOURS[this.step % 8].dx, NEIGHBOURS[this.step % 8].dy); }
}

export class Plain extends api.GenericRobot {
  count = 0;
  get random() {
    const below = (n) => (this.count = (this.count * 31 + 7) % 1009) % n;
    return { below, pick: (items) => items[below(items.length)] };
  }
  onThink() { super.onThink(); this.report(); }
  report() {
    const uses = ['hide', 'jump', 'scout', 'track'].map((use) => this.usesLeft(use));
    const known = [this.view.enemies, this.knownEnemies, this.knownEnemies.filter((e) => e.tracked), this.freeNeighbours];
    this.say([this.x, this.y, this.kills, this.shells, ...uses, this.heldUpgrades.join(''), ...known.map(cells)].join(' '));
  }
}

class Armour extends api.JumpBot { dodge = 40; }

export class Backwards extends Plain {
  static startsWith = [Armour, api.LongShotBot, api.TrackBot];
  onThink() { this.onFire(); this.onMove(); this.look(1, -1); this.report(); }
  chooseUpgrade(offered) { this.report(); return offered.at(-1); }
  onFire() { this.fire(this.step % 2 ? 1 : -1, this.step % 3 - 1); this.report(); }
  onMove() { if (this.usesLeft('jump') && this.x > 0) this.jump(-1, 0); }
}

export class Catalogue extends api.ThinkingRobot {
  onThink() {
    if (this.step > 1) return;
    for (const name of 'Hide Jump Dodge LongShot SemiAuto ThirtyShot Marksman Scout Track Periscope'.split(' ')) {
      this.say(Object.values(new api[name + 'Bot']()).slice(1).join(' ').replace('neighbours', '-1'));
    }
  }
}
`;

const py = `from robotwar import *
cells = lambda each: "".join(f"{cell.dx},{cell.dy};" for cell in each)
words = lambda *each: " ".join(map(str, each))

class Stepper(SeeingRobot, SteppingRobot, MovingRobot, ShootingRobot):
    weapon = Weapon(2, 2)
    upgrade = "Turret"
    def __init__(self): self.home = self.x
    def on_look(self): self.look(0, 0)
    def on_step(self):
        for cell in self.view.enemies[:1]: self.step_on(cell.dx, cell.dy)
    def on_move(self): self.move(*self.view.free[self.step % len(self.view.free)][:2])
    def on_fire(self):
        self.say(words(self.name, self.home, self.x, self.y, self.lives))
        aim = offsets_within(3)[self.step % 24]
        if in_range(self, *aim) and self.in_field(*aim): self.fire(*aim)

class Turret(ShootingRobot):
    def on_fire(self): self.fire(*NEIGHBOURS[self.step % 8])

class Counter:
    count = 0
    def randrange(self, n):
        self.count = (self.count * 31 + 7) % 1009
        return self.count % n
    def choice(self, items): return items[self.randrange(len(items))]

class Plain(GenericRobot):
    def __init__(self): self.random = Counter()
    def on_think(self): super().on_think(); self.report()
    def report(self):
        uses = map(self.uses_left, ["hide", "jump", "scout", "track"])
        known = [self.view.enemies, self.known_enemies, [e for e in self.known_enemies if e.tracked], self.free_neighbours]
        self.say(words(self.x, self.y, self.kills, self.shells, *uses, "".join(self.held_upgrades), *map(cells, known)))

class Armour(JumpBot): dodge = 40

class Backwards(Plain):
    starts_with = [Armour, LongShotBot, TrackBot]
    def on_think(self): self.on_fire(); self.on_move(); self.look(1, -1); self.report()
    def choose_upgrade(self, offered): self.report(); return offered[-1]
    def on_fire(self): self.fire(1 if self.step % 2 else -1, self.step % 3 - 1); self.report()
    def on_move(self):
        if self.uses_left("jump") and self.x > 0: self.jump(-1, 0)

PLAIN = {
    "moving": dict(hides=0, jumps=0, dodge=0),
    "shooting": dict(shells=10, range=-1, accuracy=70, burst=1),
    "seeing": dict(reach=1, scouts=0, trackers=0),
}

class Catalogue(ThinkingRobot):
    def on_think(self):
        if self.step > 1: return
        for each in HideBot, JumpBot, DodgeBot, LongShotBot, SemiAutoBot, ThirtyShotBot, MarksmanBot, ScoutBot, TrackBot, PeriscopeBot:
            self.say(words(*(getattr(each, *power) for power in PLAIN[each.area].items())))
`;

const cpp = `#include <sstream>
#include "robotwar.h"
using namespace robotwar;
using namespace std;

template <class List> string cells(const List& list) {
  string text;
  for (Offset cell : list) text += to_string(cell.dx) + "," + to_string(cell.dy) + ";";
  return text;
}
template <class First, class... Rest> string words(First first, Rest... rest) {
  ostringstream text;
  ((text << first), ..., (text << ' ' << rest));
  return text.str();
}

struct Stepper : SeeingRobot, SteppingRobot, MovingRobot, ShootingRobot {
  static Weapon weapon() { return {2, 2}; }
  int home = x();
  void onLook() override { look(0, 0); }
  void onStep() override { if (view().enemies.size()) stepOn(view().enemies[0].dx, view().enemies[0].dy); }
  void onMove() override { Offset cell = view().free[step() % view().free.size()]; move(cell.dx, cell.dy); }
  void onFire() override {
    say(words(name(), home, x(), y(), lives()));
    auto [dx, dy] = offsetsWithin(3)[step() % 24];
    if (inRange(dx, dy) && inField(dx, dy)) fire(dx, dy);
  }
};
ROBOTWAR_EXPORT(Stepper).upgradesTo("Turret");

struct Turret : ShootingRobot {
  void onFire() override { fire(NEIGHBOURS[step() % 8].dx, NEIGHBOURS[step() % 8].dy); }
};
ROBOTWAR_EXPORT(Turret);

struct Plain : GenericRobot {
  int count = 0;
  int randomBelow(int n) override { return (count = (count * 31 + 7) % 1009) % n; }
  void onThink() override { GenericRobot::onThink(); report(); }
  void report() {
    string held;
    for (string each : heldUpgrades()) held += each;
    vector<Offset> tracked;
    for (KnownEnemy each : knownEnemies()) if (each.tracked) tracked.push_back(each);
    say(words(x(), y(), kills(), shells(), usesLeft(Use::hide), usesLeft(Use::jump), usesLeft(Use::scout),
      usesLeft(Use::track), held, cells(view().enemies), cells(knownEnemies()), cells(tracked), cells(freeNeighbours())));
  }
};
ROBOTWAR_EXPORT(Plain);

struct Armour : JumpBot { int dodge() const override { return 40; } };
ROBOTWAR_EXPORT(Armour);

struct Backwards : Plain {
  static Upgrades startsWith() { return upgrades<Armour, LongShotBot, TrackBot>(); }
  void onThink() override { onFire(); onMove(); look(1, -1); report(); }
  string chooseUpgrade(const vector<string>& offered) override { report(); return offered.back(); }
  void onFire() override { fire(step() % 2 ? 1 : -1, step() % 3 - 1); report(); }
  void onMove() override { if (usesLeft(Use::jump) && x() > 0) jump(-1, 0); }
};
ROBOTWAR_EXPORT(Backwards);

struct Catalogue : ThinkingRobot {
  void list(const MovingUpgrade& u) { say(words(u.hides(), u.jumps(), u.dodge())); }
  void list(const ShootingUpgrade& u) { say(words(u.shells(), u.range(), u.accuracy(), u.burst())); }
  void list(const SeeingUpgrade& u) { say(words(u.reach(), u.scouts(), u.trackers())); }
  template <class... Each> void listAll() { (list(Each()), ...); }
  void onThink() override {
    if (step() > 1) return;
    listAll<HideBot, JumpBot, DodgeBot, LongShotBot, SemiAutoBot, ThirtyShotBot, MarksmanBot, ScoutBot, TrackBot, PeriscopeBot>();
  }
};
ROBOTWAR_EXPORT(Catalogue);
`;

export const TWINS = { 'Twins.ts': ts, 'Twins.py': py, 'Twins.cpp': cpp };
