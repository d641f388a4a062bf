"""Plays a robot that was written with the module robotwar."""

import sys

import robotwar as api
import robotwar_link as link
from robotwar_types import describe_type, hooks_of, robot_classes
from robotwar_walls import Walls

# More than any turn allows, so the engine will have refused one of them.
MOST_ACTIONS = 200
MOST_DRAWN, LONGEST_MARK = 100_000, 90


class TurnOver(BaseException):
    """The engine has refused an action, or is about to."""


def seen_cell(sent):
    cell = api.SeenCell(sent["dx"], sent["dy"], sent["inField"], sent["enemy"])
    if "friend" in sent:
        cell.friend = True
    return cell


def view_in(state):
    sent = state.get("view", {"cells": (), "enemies": ()})
    view = api.View(map(seen_cell, sent["cells"]))
    view.enemies = list(map(seen_cell, sent["enemies"]))
    return view


class Turn:
    """Collects a turn's actions, and waits for the engine only when the robot reads an outcome."""

    def __init__(self, state, walls):
        self.state = state
        self.walls = walls
        # None in a battle without teams.
        self.messages = state.get("messages")
        self.actions, self.marks = [], ""
        self.is_current = True
        self.has_moved = False
        self.shots = 0

    def act(self, kind, **details):
        if len(self.actions) == MOST_ACTIONS or self.state["type"] == "over":
            raise TurnOver
        frame = sys._getframe()
        while frame and (frame.f_globals is globals() or frame.f_globals is vars(api)):
            frame = frame.f_back
        self.actions.append({"do": kind, **details, "at": frame and link.place_of(frame)})
        if kind not in ("say", "send"):
            self.is_current = False

    def draw(self, mark):
        """Kept apart from what is printed, whose lines count towards the limit of say()."""
        if len(self.marks) < MOST_DRAWN:
            self.marks += "@draw " + mark[:LONGEST_MARK].replace("\n", " ") + "\n"

    def send(self, **report):
        link.send_line(self.marks.encode(errors="replace"), may_wait=True)
        link.send(actions=self.actions, **report)
        self.actions, self.marks = [], ""

    def catch_up(self):
        if not self.is_current:
            self.send(wait=True)
            self.state = link.receive()
            self.is_current = True
        if self.state["type"] == "over":
            raise TurnOver
        return self.state

    def sense(self, fact):
        return self.catch_up()[fact]

    def see(self, kind, **details):
        self.act(kind, **details)
        return view_in(self.catch_up())

    def walk(self, robot, kind, dx, dy):
        self.act(kind, dx=dx, dy=dy)
        self.has_moved = True
        if kind == "stepOn" or self.messages is not None:
            vars(robot).pop("x", None)
            vars(robot).pop("y", None)
        elif not isinstance(robot, api.ThinkingRobot):
            robot.x += dx
            robot.y += dy


class Player:
    start = walls = classes = robot = None

    def begin(self, start):
        self.start = start
        self.walls = Walls(start)
        self.robot = None
        if start["newBattle"]:
            self.classes = None
        link.seed(start["seed"])

    def answer(self, message, turn):
        """Plays a turn or chooses an upgrade, and returns what the reply has besides actions."""
        facts = {key: message[key] for key in ("step", "x", "y", "lives", "kills")}
        facts.update(_turn=turn, view=view_in(message))
        if self.robot is None:
            self.classes = self.classes or robot_classes(link.run_module())
            robot = object.__new__(self.classes[self.start["robot"]])
            vars(robot).update(facts, **{key: self.start[key] for key in ("name", "width", "height")})
            robot.__init__()
            self.robot = robot
        else:
            vars(self.robot).update(facts)
        if message["type"] == "choose":
            chosen = self.robot.choose_upgrade(message["offered"])
            return {"upgrade": getattr(chosen, "__name__", chosen)}
        for hook in hooks_of(type(self.robot)):
            if not (turn.has_moved and hook in ("on_step", "on_move")):
                getattr(self.robot, hook)()
        return {}


def main():
    link.greet(lambda module: {"robots": list(map(describe_type, robot_classes(module).values()))})
    player = Player()
    for message in iter(link.receive, None):
        if message["type"] == "start":
            player.begin(message)
            continue
        turn = Turn(message, player.walls)
        try:
            report = player.answer(message, turn)
        except TurnOver:
            report = {}
        except BaseException as error:
            report = link.describe(error)
        turn.send(**report)


main()
