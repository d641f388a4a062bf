// The strategy that the other files here play too: depth first through safe cells, then home.
import { Agent, type Action, type Percept } from '@robotwar/wumpus';

const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

export class Explorer extends Agent {
  x = 0;
  y = 0;
  facing = 0;
  hasGold = false;
  hasShot = false;
  heardScream = false;
  visited = new Set([0]);
  path: number[] = [];

  process({ stench, breeze, glitter, bump, scream }: Percept): Action {
    if (bump) this.walk(-1);
    if (bump) this.path.pop();
    this.heardScream ||= scream;
    this.hasGold ||= glitter;
    if (glitter) return 'grab';
    if (stench && !this.hasShot) {
      this.hasShot = true;
      return 'shoot';
    }
    const goesOn = !this.hasGold && !breeze && (!stench || this.heardScream);
    const onward = goesOn ? [0, 1, 2, 3].find((way) => this.isNew(way)) : undefined;
    if (onward === undefined && this.path.length === 0) return 'climb';
    const turn = ((onward ?? this.path.at(-1)! + 2) - this.facing + 4) % 4;
    if (turn !== 0) {
      this.facing = (this.facing + (turn === 1 ? 1 : 3)) % 4;
      return turn === 1 ? 'left' : 'right';
    }
    if (onward === undefined) this.path.pop();
    else this.path.push(onward);
    this.walk(1);
    return 'forward';
  }

  isNew(way: number) {
    const [x, y] = [this.x + DX[way]!, this.y + DY[way]!];
    return x >= 0 && y >= 0 && !this.visited.has(100 * x + y);
  }

  walk(steps: number) {
    this.x += steps * DX[this.facing]!;
    this.y += steps * DY[this.facing]!;
    this.visited.add(100 * this.x + this.y);
  }
}
