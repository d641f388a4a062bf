// One robot in three languages. It walks into its teammates, and tells all that it knows.
import { expect } from 'vitest';
import { battleOf } from './child-games.ts';
import { eventsOf, robotsOf } from './players.ts';

const typeScript = `import { inherit, MovingRobot, SeeingRobot } from '@robotwar/core';
export class Mate extends inherit(SeeingRobot, MovingRobot) {
  onLook() {
    const { cells, free } = this.look(0, 0);
    let known = cells.map((cell) => +cell.friend).join('') + free.length;
    for (let dy = -7; dy <= 7; dy++)
      for (let dx = -7; dx <= 7; dx++) known += this.hasLineTo(dx, dy) + 2 * this.isWall(dx, dy) + 4 * this.inField(dx, dy);
    this.say(known);
    for (const { from, data } of this.messages) this.say(from + 4 * data[1]);
  }
  onMove() {
    if (this.inField(1, 0)) this.move(1, 0);
    this.send([1e-7, this.x / 4]);
  }
}`;

export const PYTHON_MATE = `from robotwar import MovingRobot, SeeingRobot
class Mate(SeeingRobot, MovingRobot):
    def on_look(self):
        view = self.look(0, 0)
        known = [int(cell.friend) for cell in view.cells] + [len(view.free)]
        for dy in range(-7, 8):
            known += [self.has_line_to(dx, dy) + 2 * self.is_wall(dx, dy) + 4 * self.in_field(dx, dy) for dx in range(-7, 8)]
        self.say("".join(map(str, known)))
        for sender, data in self.messages: self.say(sender + str(int(4 * data[1])))
    def on_move(self):
        if self.in_field(1, 0): self.move(1, 0)
        self.send([1e-7, self.x / 4])`;

export const CPP_MATE = `#include "robotwar.h"
using std::to_string;
struct Mate : robotwar::SeeingRobot, robotwar::MovingRobot {
  void onLook() override {
    std::string known;
    for (auto cell : look(0, 0).cells) known += to_string(cell.isFriend);
    known += to_string(view().free.size());
    for (int dy = -7; dy <= 7; dy++)
      for (int dx = -7; dx <= 7; dx++) known += to_string(hasLineTo(dx, dy) + 2 * isWall(dx, dy) + 4 * inField(dx, dy));
    say(known);
    for (auto message : messages()) say(message.from + to_string(int(4 * message.data[1])));
  }
  void onMove() override {
    if (inField(1, 0)) move(1, 0);
    send({1e-7, x() / 4.0});
  }
};
ROBOTWAR_EXPORT(Mate);`;

const SCENARIO = `M by N: 8 7\nsteps: 8\nwall: 6 2 to 6 4\nwall: 2 1\nwall: 3 5 to 4 5\nteam Red: A, B
Mate A 0 3\nMate B 1 3\nMate C 0 0`;

export async function expectSameSquad(file: string, code: string) {
  const expected = await eventsOf(await robotsOf({ 'Mate.ts': typeScript }), SCENARIO);
  expect(expected.filter(({ type }) => type === 'fault')).toEqual([]);
  expect(expected).toContainEqual({ type: 'say', robot: 0, text: 'B5' });
  expect(await eventsOf(await robotsOf({ [file]: code }), SCENARIO)).toEqual(expected);
}

/** It prints one line in thirty parts, between its marks. */
export async function expectSameWhenWatched(file: string, code: string) {
  for (const watched of [false, true]) {
    const { said, faults } = await battleOf({ [file]: code }, { watched });
    expect({ said: said.slice(0, 2), faults }).toEqual({
      said: ['.'.repeat(30), 'hi'],
      faults: [],
    });
  }
}

/** More walls than a pipe holds at once. */
export async function expectManyWallsKnown(file: string, code: string) {
  const walls = Array.from(
    { length: 4000 },
    (_, n) => `wall: ${1 + 2 * (n % 50)} ${2 * Math.floor(n / 50)}`,
  );
  const scenario = `M by N: 101 160\nsteps: 1\n${walls.join('\n')}\nMate A 0 3\nMate B 100 159`;
  const expected = await eventsOf(await robotsOf({ 'Mate.ts': typeScript }), scenario);
  expect(await eventsOf(await robotsOf({ [file]: code }), scenario)).toEqual(expected);
}
