// The files that a newcomer starts from, in the web editor and with `robotwar new`.

export function robotStarter(name: string): string {
  return `import { inherit, MovingRobot, SeeingRobot, ShootingRobot } from '@robotwar/core';
import { offsetsWithin, type Weapon } from '@robotwar/core';

// Cells are counted from the robot: dx to the right, dy down.
const IN_RANGE = offsetsWithin(10);

// Each turn the engine calls onLook, onMove and onFire, in that order.
export class ${name} extends inherit(SeeingRobot, MovingRobot, ShootingRobot) {
  // RoboCop's weapon: three shots a turn, up to ten cells away.
  static readonly weapon: Weapon = { shots: 3, range: 10 };

  onLook(): void {
    // A look shows 3 x 3 cells. Idea: it can be aimed anywhere, so look further away.
    this.look(0, 0);
  }

  onMove(): void {
    // Stand still with an enemy in sight, as the view counts from where the robot looked.
    if (this.view.enemies.length > 0) return;
    const free = this.view.free.filter(({ dx, dy }) => Math.abs(dx) <= 1 && Math.abs(dy) <= 1);
    if (free.length === 0) return;
    const { dx, dy } = this.random.pick(free);
    this.move(dx, dy);
  }

  onFire(): void {
    const enemy = this.view.enemies.find(({ dx, dy }) => Math.abs(dx) + Math.abs(dy) <= 10);
    if (enemy) {
      this.say('Got you!');
      this.fire(enemy.dx, enemy.dy);
      return;
    }
    // Shots in the dark. Idea: keep a field that remembers where you have already fired.
    for (let shots = 0; shots < 3; ) {
      const { dx, dy } = this.random.pick(IN_RANGE);
      if (!this.inField(dx, dy)) continue;
      this.fire(dx, dy);
      shots++;
    }
  }
}
`;
}

export function genericStarter(name: string): string {
  return `import { GenericRobot, inRange } from '@robotwar/core';

// The 2025 edition: one look, one shot and one move a turn, in any order.
// Cells are counted from the robot: dx to the right, dy down.
export class ${name} extends GenericRobot {
  // The whole turn. GenericRobot's own onLook and onMove do what is not written here.
  onThink(): void {
    // Idea: a look may be centred on a neighbour, and so see two cells away.
    this.onLook();
    this.onFire();
    // Idea: whoever steps next to an enemy is shot at first. What if you waited?
    this.onMove();
  }

  onFire(): void {
    const enemy = this.knownEnemies.find(({ dx, dy }) => inRange(this, dx, dy));
    // Idea: a robot that uses up this.shells destroys itself.
    if (!enemy) return;
    const kills = this.kills;
    this.fire(enemy.dx, enemy.dy);
    this.say(this.kills > kills ? 'Got you!' : 'Missed.');
  }

  // After a kill. Idea: some upgrades are worth more than others.
  chooseUpgrade(offered: readonly string[]): string {
    return this.random.pick(offered);
  }
}
`;
}

export function agentStarter(name: string): string {
  return `import { Agent, type Action, type Percept } from '@robotwar/wumpus';

export class ${name} extends Agent {
  private hasGold = false;

  // Called before each game.
  initialize(): void {
    this.hasGold = false;
  }

  // Returns 'forward', 'left', 'right', 'shoot', 'grab' or 'climb'.
  process(percept: Percept): Action {
    if (percept.glitter) {
      this.say('Gold!');
      this.hasGold = true;
      return 'grab';
    }
    // Climbing works only at the start. Idea: remember the way back.
    if (this.hasGold && this.random.below(3) === 0) return 'climb';
    if (percept.bump) return this.random.pick(['left', 'right']);
    // A breeze means a pit next door, and a stench the Wumpus.
    // Idea: keep a map of the cells that are known to be safe, and walk only on those.
    return this.random.pick(['forward', 'forward', 'left', 'right']);
  }
}
`;
}
