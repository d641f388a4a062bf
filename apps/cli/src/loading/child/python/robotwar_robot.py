"""Plays a robot that was written with the module robotwar."""

import random
import sys

import robotwar as api
import robotwar_link as link

HOOKS = {
    "on_look": api.SeeingRobot,
    "on_step": api.SteppingRobot,
    "on_move": api.MovingRobot,
    "on_fire": api.ShootingRobot,
}

# More than any turn allows, so the engine will have refused one of them.
MOST_ACTIONS = 200


class TurnOver(BaseException):
    """The engine has refused an action, or is about to."""


class Turn:
    """Collects a turn's actions. Only a look needs an answer before the turn can go on."""

    def __init__(self):
        self.actions = []
        self.has_moved = False

    def act(self, kind, **details):
        if len(self.actions) == MOST_ACTIONS:
            raise TurnOver
        frame = sys._getframe()
        while frame.f_globals is globals() or frame.f_globals is vars(api):
            frame = frame.f_back
        self.actions.append({"do": kind, **details, "at": link.place_of(frame)})

    def look(self, dx, dy):
        self.act("look", dx=dx, dy=dy)
        link.send(actions=self.actions)
        self.actions = []
        cells = link.receive()["cells"]
        if not cells:
            raise TurnOver
        return api.View(api.SeenCell(c["dx"], c["dy"], c["inField"], c["enemy"]) for c in cells)

    def walk(self, robot, kind, dx, dy):
        self.act(kind, dx=dx, dy=dy)
        self.has_moved = True
        robot.x += dx
        robot.y += dy


def hooks_of(kind):
    return [hook for hook, ability in HOOKS.items() if issubclass(kind, ability)]


def robot_classes(classes):
    robots = [each for each in classes if issubclass(each, api.Robot)]
    complete = {}
    for kind in robots:
        missing = [hook for hook in hooks_of(kind) if not hasattr(kind, hook)]
        if not missing:
            complete[kind.__name__] = kind
        elif not any(other is not kind and issubclass(other, kind) for other in robots):
            raise link.Unusable(f"{kind.__name__} has no {missing[0]}(), which its abilities need")
    if not complete:
        raise link.Unusable("it has no robot: a class that extends the abilities of robotwar")
    return complete


def describe_type(kind):
    hooks = hooks_of(kind)
    weapon = kind.weapon if "on_fire" in hooks else None
    upgrade = vars(kind).get("upgrade")
    return {
        "name": kind.__name__,
        "looks": "on_look" in hooks,
        "steps": "on_step" in hooks,
        "moves": "on_move" in hooks,
        "weapon": weapon._asdict() if isinstance(weapon, api.Weapon) else weapon,
        "upgrade": getattr(upgrade, "__name__", upgrade),
    }


class Player:
    def __init__(self):
        self.start = self.classes = self.robot = None

    def begin(self, start):
        self.start = start
        self.robot = None
        if start["newBattle"]:
            self.classes = None
        random.seed(start["seed"])

    def play(self, message, turn):
        facts = {key: message[key] for key in ("step", "x", "y", "lives", "kills")}
        facts.update(_turn=turn, view=api.View())
        if self.robot is None:
            self.classes = self.classes or robot_classes(link.run_file())
            robot = object.__new__(self.classes[self.start["robot"]])
            vars(robot).update(facts, **{key: self.start[key] for key in ("name", "width", "height")})
            robot.__init__()
            self.robot = robot
        else:
            vars(self.robot).update(facts)
        for hook in hooks_of(type(self.robot)):
            if not (turn.has_moved and hook in ("on_step", "on_move")):
                getattr(self.robot, hook)()


def main():
    link.greet(lambda classes: {"robots": list(map(describe_type, robot_classes(classes).values()))})
    player = Player()
    for message in iter(link.receive, None):
        if message["type"] == "start":
            player.begin(message)
            continue
        turn = Turn()
        report = {}
        try:
            player.play(message, turn)
        except TurnOver:
            pass
        except BaseException as error:
            report = link.describe(error)
        link.send(actions=turn.actions, **report)


main()
