import { constants, copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Language } from '../language.ts';

/** For the student to read, and for an editor. A build uses the program's own copy. */
function writeRobotHeader(folder: string): string[] {
  const header = join(folder, 'robotwar.h');
  if (existsSync(header)) return [];
  const own = fileURLToPath(new URL('kits/cpp/robot/robotwar.h', import.meta.url));
  copyFileSync(own, header, constants.COPYFILE_EXCL);
  return [header];
}

const robotStarter = (name: string): string => `#include "robotwar.h"

using namespace robotwar;

// Each turn the engine calls onLook, onMove and onFire, in that order.
// Cells are counted from the robot: dx to the right, dy down.
class ${name} : public SeeingRobot, public MovingRobot, public ShootingRobot {
 public:
  // RoboCop's weapon: three shots a turn, up to ten cells away.
  static Weapon weapon() { return {3, 10}; }

  void onLook() override {
    // A look shows 3 x 3 cells. Idea: it can be aimed anywhere, so look further away.
    look(0, 0);
  }

  void onMove() override {
    // Stand still with an enemy in sight, as the view counts from where the robot looked.
    if (!view().enemies.empty()) return;
    std::vector<Offset> choices;
    for (Offset cell : view().free) {
      if (movesTo(cell) == 1) choices.push_back(cell);
    }
    if (choices.empty()) return;
    Offset cell = pick(choices);
    move(cell.dx, cell.dy);
  }

  void onFire() override {
    for (Offset enemy : view().enemies) {
      if (!inRange(enemy.dx, enemy.dy)) continue;
      say("Got you!");
      fire(enemy.dx, enemy.dy);
      return;
    }
    // Shots in the dark. Idea: keep a member that remembers where you have already fired.
    for (int shots = 0; shots < 3;) {
      Offset cell = pick(targets);
      if (!inField(cell.dx, cell.dy)) continue;
      fire(cell.dx, cell.dy);
      shots++;
    }
  }

 private:
  std::vector<Offset> targets = offsetsWithin(10);
};

ROBOTWAR_EXPORT(${name});
`;

const genericStarter = (name: string): string => `#include "robotwar.h"

using namespace robotwar;

// The 2025 edition: one look, one shot and one move a turn, in any order.
// Cells are counted from the robot: dx to the right, dy down.
class ${name} : public GenericRobot {
 public:
  // The whole turn. GenericRobot's own onLook and onMove do what is not written here.
  void onThink() override {
    // Idea: a look may be centred on a neighbour, and so see two cells away.
    onLook();
    onFire();
    // Idea: whoever steps next to an enemy is shot at first. What if you waited?
    onMove();
  }

  void onFire() override {
    // Idea: a robot that uses up its shells() destroys itself.
    for (Offset enemy : knownEnemies()) {
      if (!inRange(enemy.dx, enemy.dy)) continue;
      int killsBefore = kills();
      fire(enemy.dx, enemy.dy);
      say(kills() > killsBefore ? "Got you!" : "Missed.");
      return;
    }
  }

  // After a kill. Idea: some upgrades are worth more than others.
  std::string chooseUpgrade(const std::vector<std::string>& offered) override {
    return pick(offered);
  }
};

ROBOTWAR_EXPORT(${name});
`;

const agentStarter = (name: string): string => `#include <cstdlib>
#include <iostream>

// robotwar provides this header. It is the base class of UC Irvine's shell, whose rules this plays.
#include "Agent.hpp"  // robotwar builds this file. Try: robotwar wumpus eval --agent ${name}.cpp

// Each game has a new object.
class ${name} : public Agent {
 public:
  // Returns FORWARD, TURN_LEFT, TURN_RIGHT, GRAB, SHOOT or CLIMB.
  Action getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream) override {
    if (glitter) {
      std::cout << "Gold!" << std::endl;
      hasGold = true;
      return GRAB;
    }
    // Climbing works only at the start. Idea: remember the way back.
    if (hasGold && std::rand() % 3 == 0) return CLIMB;
    // A breeze means a pit next door, and a stench the Wumpus.
    // Idea: keep a map of the cells that are known to be safe, and walk only on those.
    if (!bump && std::rand() % 2 == 0) return FORWARD;
    return std::rand() % 2 == 0 ? TURN_LEFT : TURN_RIGHT;
  }

 private:
  bool hasGold = false;
};
`;

export const cpp: Language = {
  title: 'C++',
  flag: 'cpp',
  endings: ['.cpp', '.cc'],
  taken:
    /^((Moving|Seeing|Shooting|Stepping|Thinking|Equipped)?Robot|(Moving|Seeing|Shooting|Robot)Upgrade|Upgrades|RobotType|Weapon|Offset|SeenCell|KnownEnemy|View|Line|Use|Agent|Action|NEIGHBOURS|ANYWHERE|NULL|EOF|FILE)$/,
  starters: [
    { kind: 'robot', text: robotStarter, beside: writeRobotHeader },
    { kind: 'robot', generic: true, text: genericStarter, beside: writeRobotHeader },
    { kind: 'agent', text: agentStarter },
  ],
  toolchain: () => import('./toolchain.ts'),
};
