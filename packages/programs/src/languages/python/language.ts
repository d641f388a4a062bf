import type { Language } from '../language.ts';

const robotStarter = (
  name: string,
): string => `from robotwar import MovingRobot, SeeingRobot, ShootingRobot, Weapon, offsets_within

# Cells are counted from the robot: dx to the right, dy down.
IN_RANGE = offsets_within(10)


# Each turn the engine calls on_look, on_move and on_fire, in that order.
class ${name}(SeeingRobot, MovingRobot, ShootingRobot):
    # RoboCop's weapon: three shots a turn, up to ten cells away.
    weapon = Weapon(shots=3, range=10)

    def on_look(self):
        # A look shows 3 x 3 cells. Idea: it can be aimed anywhere, so look further away.
        self.look(0, 0)

    def on_move(self):
        # Stand still with an enemy in sight, as the view counts from where the robot looked.
        free = [cell for cell in self.view.free if abs(cell.dx) <= 1 and abs(cell.dy) <= 1]
        if free and not self.view.enemies:
            cell = self.random.choice(free)
            self.move(cell.dx, cell.dy)

    def on_fire(self):
        for enemy in self.view.enemies:
            if abs(enemy.dx) + abs(enemy.dy) <= 10:
                self.say("Got you!")
                self.fire(enemy.dx, enemy.dy)
                return
        # Shots in the dark. Idea: remember where you have already fired.
        shots = 0
        while shots < 3:
            dx, dy = self.random.choice(IN_RANGE)
            if self.in_field(dx, dy):
                self.fire(dx, dy)
                shots += 1
`;

const genericStarter = (name: string): string => `from robotwar import GenericRobot, in_range


# The 2025 edition: one look, one shot and one move a turn, in any order.
# Cells are counted from the robot: dx to the right, dy down.
class ${name}(GenericRobot):
    # The whole turn. GenericRobot's own on_look and on_move do what is not written here.
    def on_think(self):
        # Idea: a look may be centred on a neighbour, and so see two cells away.
        self.on_look()
        self.on_fire()
        # Idea: whoever steps next to an enemy is shot at first. What if you waited?
        self.on_move()

    def on_fire(self):
        # Idea: a robot that uses up self.shells destroys itself.
        for enemy in self.known_enemies:
            if in_range(self, enemy.dx, enemy.dy):
                kills = self.kills
                self.fire(enemy.dx, enemy.dy)
                self.say("Got you!" if self.kills > kills else "Missed.")
                return

    # After a kill. Idea: some upgrades are worth more than others.
    def choose_upgrade(self, offered):
        return self.random.choice(offered)
`;

const agentStarter = (name: string): string => `import random

import Action


# It has the shape of an agent for Holder's simulator, and plays the textbook rules.
class ${name}:
    # Called before each game.
    def Initialize(self):
        self.has_gold = False

    # Returns Action.GOFORWARD, TURNLEFT, TURNRIGHT, GRAB, SHOOT or CLIMB.
    def Process(self, percept):
        if percept.glitter:
            print("Gold!")
            self.has_gold = True
            return Action.GRAB
        # Climbing works only at the start. Idea: remember the way back.
        if self.has_gold and random.randrange(3) == 0:
            return Action.CLIMB
        if percept.bump:
            return random.choice([Action.TURNLEFT, Action.TURNRIGHT])
        # percept.breeze means a pit next door, and percept.stench the Wumpus.
        # Idea: keep a map of the cells that are known to be safe, and walk only on those.
        return random.choice([Action.GOFORWARD, Action.GOFORWARD, Action.TURNLEFT, Action.TURNRIGHT])

    # Called after each game.
    def GameOver(self, score):
        pass
`;

export const python: Language = {
  title: 'Python',
  flag: 'python',
  endings: ['.py'],
  taken: /^((Moving|Seeing|Shooting)Robot|Weapon|Action|Percept|Orientation|None|True|False)$/,
  starters: [
    { kind: 'robot', text: robotStarter },
    { kind: 'robot', generic: true, text: genericStarter },
    { kind: 'agent', text: agentStarter },
  ],
  toolchain: () => import('./toolchain.ts'),
};
