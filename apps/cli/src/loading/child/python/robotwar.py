"""What a robot in Python imports. It mirrors @robotwar/core."""

import random as _random
from collections import namedtuple

Offset = namedtuple("Offset", "dx dy")
SeenCell = namedtuple("SeenCell", "dx dy in_field enemy")
Weapon = namedtuple("Weapon", "shots range")

NEIGHBOURS = tuple(map(Offset, (0, 1, 1, 1, 0, -1, -1, -1), (-1, -1, 0, 1, 1, 1, 0, -1)))


def offsets_within(distance):
    """Every offset at a city-block distance from 1 to `distance`, row by row."""
    span = range(-distance, distance + 1)
    return [Offset(dx, dy) for dy in span for dx in span if 0 < abs(dx) + abs(dy) <= distance]


class View:
    """What one look showed. Offsets count from where the robot stood when it looked."""

    def __init__(self, cells=()):
        self.cells = list(cells)
        self.enemies = [cell for cell in self.cells if cell.enemy]
        self.free = [c for c in self.cells if c.in_field and not c.enemy and (c.dx or c.dy)]


class Robot:
    """Has name, x, y, lives, kills, step, width and height, from __init__ on."""

    random = _random

    def in_field(self, dx, dy):
        return 0 <= self.x + dx < self.width and 0 <= self.y + dy < self.height

    def say(self, text):
        self._turn.act("say", text=str(text)[:1000])


class SeeingRobot(Robot):
    """Needs on_look(). `view` is what this turn's look showed."""

    def look(self, dx, dy):
        self.view = self._turn.look(dx, dy)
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
