"""What a robot in Python imports. It mirrors @robotwar/core."""

import os as _os
import random as _random
from collections import namedtuple
from functools import cached_property as _cached_property
from functools import lru_cache as _lru_cache
from math import isfinite as _isfinite

_WATCHED = bool(_os.environ.get("ROBOTWAR_WATCHED"))
_LONGEST_LISTED = 40

Offset = namedtuple("Offset", "dx dy")
Message = namedtuple("Message", "sender data")
KnownEnemy = namedtuple("KnownEnemy", "dx dy tracked")
Weapon = namedtuple("Weapon", "shots range")

NEIGHBOURS = tuple(map(Offset, (0, 1, 1, 1, 0, -1, -1, -1), (-1, -1, 0, 1, 1, 1, 0, -1)))


def offsets_within(distance):
    """Every offset at a city-block distance from 1 to `distance`, row by row."""
    span = range(-distance, distance + 1)
    return [Offset(dx, dy) for dy in span for dx in span if 0 < abs(dx) + abs(dy) <= distance]


def moves_to(cell):
    """How many moves away a cell is. A diagonal move counts as one."""
    return max(abs(cell.dx), abs(cell.dy))


def in_range(robot, dx, dy):
    """Whether the robot's weapon reaches the cell dx, dy from it."""
    reach = robot._turn.sense("range") if isinstance(robot, ThinkingRobot) else robot.weapon.range
    if reach == "neighbours":
        return moves_to(Offset(dx, dy)) == 1
    return (dx, dy) != (0, 0) and (reach == "anywhere" or abs(dx) + abs(dy) <= reach)


class SeenCell(namedtuple("SeenCell", "dx dy in_field enemy")):
    """`in_field` is false for a wall too. `friend` tells whether a teammate is on it."""

    friend = False


class View:
    """What one look showed. Offsets count from where the robot stood when it looked."""

    def __init__(self, cells=()):
        self.cells = list(cells)
        self.enemies = [cell for cell in self.cells if cell.enemy]
        self.free = [c for c in self.cells if c.in_field and not (c.enemy or c.friend) and (c.dx or c.dy)]


class _Messages:
    """Unlike a property, it gives way to a robot's own attribute of the same name."""

    def __get__(self, robot, kind):
        sent = robot._turn.messages if robot else None
        return [Message(each["from"], list(each["data"])) for each in sent or ()]


class Robot:
    """Has name, x, y, lives, kills, step, width and height, from __init__ on."""

    random = _random
    # What its teammates have sent since its last turn, oldest first.
    messages = _Messages()
    # Asked for only after a move that a hidden robot or a teammate may have stopped.
    x = _cached_property(lambda self: self._turn.sense("x"))
    y = _cached_property(lambda self: self._turn.sense("y"))

    def in_field(self, dx, dy):
        """False for a wall too."""
        x, y = self.x + dx, self.y + dy
        return 0 <= x < self.width and 0 <= y < self.height and not self._turn.walls.has(x, y)

    def is_wall(self, dx, dy):
        return self._turn.walls.has(self.x + dx, self.y + dy)

    def has_line_to(self, dx, dy):
        """Whether it can see and shoot that cell, with no wall in the way."""
        return not self._turn.walls.block_line(self.x, self.y, dx, dy)

    def send(self, data):
        """Gives its teammates up to 16 numbers by radio. Up to four times a turn."""
        self._turn.act("send", data=[float(each) if _isfinite(each) else None for each in data])

    def say(self, text):
        self._turn.act("say", text=str(text)[:1000])

    def draw(self, x, y, text="", colour=""):
        """Marks the cell x, y of the field, for the viewers."""
        if _WATCHED:
            self._turn.draw(f"{x} {y} {colour} {text}")


class SeeingRobot(Robot):
    """Needs on_look(). `view` is what this turn's look showed."""

    def look(self, dx, dy):
        self.view = self._turn.see("look", dx=dx, dy=dy)
        return self.view


class SteppingRobot(Robot):
    """Needs on_step(). If the robot steps, on_move is skipped."""

    def step_on(self, dx, dy):
        self._turn.walk(self, "stepOn", dx, dy)


class MovingRobot(Robot):
    """Needs on_move()."""

    def move(self, dx, dy):
        self._turn.walk(self, "move", dx, dy)


class ShootingRobot(Robot):
    """Needs on_fire(). A weapon's range is a distance, "neighbours" or "anywhere"."""

    weapon = Weapon(shots=1, range="neighbours")

    def fire(self, dx, dy):
        self._turn.act("fire", dx=dx, dy=dy)
        self._turn.shots += 1


def shots_left(robot):
    """How many of its weapon's shots the robot has not fired in this turn."""
    return robot.weapon.shots - robot._turn.shots


def fire_at_random(robot):
    """Fires each shot that is left at a cell of the field in range, all of which are equally likely."""
    cells = _cells_in(robot.weapon.range)
    while shots_left(robot) > 0:
        if cells:
            dx, dy = robot.random.choice(cells)
        else:
            dx = robot.random.randrange(robot.width) - robot.x
            dy = robot.random.randrange(robot.height) - robot.y
        is_inside = robot.in_field(dx, dy) or Robot.is_wall(robot, dx, dy)
        if is_inside and in_range(robot, dx, dy):
            robot.fire(dx, dy)


@_lru_cache
def _cells_in(reach):
    """None for a range that has too many cells to list."""
    if reach == "neighbours":
        return NEIGHBOURS
    return None if reach == "anywhere" or reach > _LONGEST_LISTED else offsets_within(reach)


# The assignment's seven types. `upgrade` is what each becomes at three kills; it is not inherited.


class RoboCop(SeeingRobot, MovingRobot, ShootingRobot):
    """Walks at random, and fires three random shots up to ten cells away."""

    weapon = Weapon(shots=3, range=10)
    upgrade = "TerminatorRoboCop"

    def on_look(self):
        self.look(0, 0)

    def on_move(self):
        if self.view.free:
            cell = self.random.choice(self.view.free)
            self.move(cell.dx, cell.dy)

    def on_fire(self):
        fire_at_random(self)


class Terminator(SeeingRobot, SteppingRobot, MovingRobot):
    """Steps on an enemy next to it, or else walks at random."""

    upgrade = "TerminatorRoboCop"

    def on_look(self):
        self.look(0, 0)

    def on_step(self):
        if self.view.enemies:
            enemy = self.random.choice(self.view.enemies)
            self.step_on(enemy.dx, enemy.dy)

    def on_move(self):
        if self.view.free:
            cell = self.random.choice(self.view.free)
            self.move(cell.dx, cell.dy)


class TerminatorRoboCop(Terminator, RoboCop):
    """Steps as a Terminator and shoots as a RoboCop. Where both have a method, the first one's runs."""

    upgrade = "UltimateRobot"


class BlueThunder(ShootingRobot):
    """Stands still and fires at its neighbours in turn: clockwise, starting with up."""

    upgrade = "Madbot"
    __aim = 0

    def on_fire(self):
        for _ in range(shots_left(self)):
            dx, dy = NEIGHBOURS[self.__aim]
            self.__aim = (self.__aim + 1) % len(NEIGHBOURS)
            if in_range(self, dx, dy):
                self.fire(dx, dy)


class Madbot(ShootingRobot):
    """Stands still and fires at a random neighbour."""

    upgrade = "RoboTank"

    def on_fire(self):
        fire_at_random(self)


class RoboTank(ShootingRobot):
    """Stands still and fires at a random cell anywhere on the field."""

    weapon = Weapon(shots=1, range="anywhere")
    upgrade = "UltimateRobot"

    def on_fire(self):
        fire_at_random(self)


class UltimateRobot(Terminator, RoboTank):
    """Steps as a Terminator, and fires as a RoboTank three times a turn."""

    weapon = Weapon(shots=3, range="anywhere")


class ThinkingRobot(Robot):
    """Needs on_think(), which is its whole turn. It plays by the 2025 edition."""

    # The upgrades of its first life, at most one to an area.
    starts_with = ()

    x = property(lambda self: self._turn.sense("x"))
    y = property(lambda self: self._turn.sense("y"))
    kills = property(lambda self: self._turn.sense("kills"))

    def choose_upgrade(self, offered):
        """After a turn with a kill: one of the names offered."""
        return self.random.choice(offered)


class EquippedRobot(ThinkingRobot, SeeingRobot, ShootingRobot, MovingRobot):
    """The four abilities of the 2025 edition, and what its upgrades add. It has no strategy."""

    @property
    def shells(self):
        """Each shot costs one. A robot that ends its turn with none destroys itself."""
        return self._turn.sense("shells")

    @property
    def held_upgrades(self):
        """The names of its upgrades. It loses them with a life."""
        return list(self._turn.sense("heldUpgrades"))

    @property
    def known_enemies(self):
        """The enemies that it saw in this turn or tracks, counted from where it stands now."""
        return [KnownEnemy(e["dx"], e["dy"], e["tracked"]) for e in self._turn.sense("knownEnemies")]

    @property
    def free_neighbours(self):
        """The neighbouring cells that it saw in this turn, and that are free now."""
        return [Offset(cell["dx"], cell["dy"]) for cell in self._turn.sense("freeNeighbours")]

    def uses_left(self, action):
        """How often it can still do this: 0 without the upgrade."""
        uses = self._turn.sense("usesLeft")
        if action not in uses:
            raise ValueError('uses_left() takes "hide", "jump", "scout" or "track"')
        return uses[action]

    def hide(self):
        """In place of a move: it cannot be hit until its next turn, though it is still seen."""
        self._turn.act("hide")

    def jump(self, dx, dy):
        """In place of a move: goes to any cell of the field. If that is taken, it stays."""
        self._turn.act("jump", dx=dx, dy=dy)

    def scout(self):
        """In place of a look: a look around itself, whose `enemies` are all those on the field."""
        self.view = self._turn.see("scout")
        return self.view

    def track(self, dx, dy):
        """Plants a tracker on an enemy that it saw in this turn. Once a turn."""
        self._turn.act("track", dx=dx, dy=dy)


class GenericRobot(EquippedRobot):
    """Everyone's start in the 2025 edition. It plays plainly, so that you can read it and beat it."""

    def on_think(self):
        self.on_look()
        self.on_fire()
        self.on_move()

    def on_look(self):
        """Scouts if it can, and tracks a neighbour if it can."""
        if self.uses_left("scout"):
            self.scout()
        else:
            self.look(0, 0)
        untracked = [e for e in self.known_enemies if not e.tracked and moves_to(e) == 1]
        if untracked and self.uses_left("track"):
            enemy = self.random.choice(untracked)
            self.track(enemy.dx, enemy.dy)

    def on_fire(self):
        """Fires at a random known enemy in range."""
        targets = [e for e in self.known_enemies if in_range(self, e.dx, e.dy)]
        if targets:
            enemy = self.random.choice(targets)
            self.fire(enemy.dx, enemy.dy)

    def on_move(self):
        """Closes in on a distant enemy, and gets away from one next to it."""
        enemies = self.known_enemies
        nearest = min(map(moves_to, enemies), default=0)
        if nearest > 1:
            self.__approach(self.random.choice([e for e in enemies if moves_to(e) == nearest]))
        elif enemies and self.uses_left("hide"):
            self.hide()
        elif enemies and self.uses_left("jump"):
            self.__jump_anywhere()
        elif self.free_neighbours:
            self.move(*self.random.choice(self.free_neighbours))

    def __approach(self, enemy):
        step = Offset((enemy.dx > 0) - (enemy.dx < 0), (enemy.dy > 0) - (enemy.dy < 0))
        if step in self.free_neighbours:
            self.move(*step)

    def __jump_anywhere(self):
        dx = dy = 0
        while dx == dy == 0 or Robot.is_wall(self, dx, dy):
            dx = self.random.randrange(self.width) - self.x
            dy = self.random.randrange(self.height) - self.y
        self.jump(dx, dy)


class RobotUpgrade:
    """Extend the class of an area, and set the fields that change. An upgrade is also a type."""


class MovingUpgrade(RobotUpgrade):
    """May set `hides`, `jumps` and `dodge`."""

    area = "moving"


class ShootingUpgrade(RobotUpgrade):
    """May set `shells`, `range`, `accuracy` and `burst`."""

    area = "shooting"


class SeeingUpgrade(RobotUpgrade):
    """May set `reach`, `scouts` and `trackers`."""

    area = "seeing"


class HideBot(MovingUpgrade):
    hides = 3


class JumpBot(MovingUpgrade):
    jumps = 3


class LongShotBot(ShootingUpgrade):
    range = 3


class SemiAutoBot(ShootingUpgrade):
    burst = 3


class ThirtyShotBot(ShootingUpgrade):
    shells = 30


class ScoutBot(SeeingUpgrade):
    scouts = 3


class TrackBot(SeeingUpgrade):
    trackers = 3


# Examples of a student's own. A robot can start with one, but no kill offers them.


class DodgeBot(MovingUpgrade):
    dodge = 30


class MarksmanBot(ShootingUpgrade):
    accuracy = 100
    shells = 5


class PeriscopeBot(SeeingUpgrade):
    reach = 3
    scouts = 1
