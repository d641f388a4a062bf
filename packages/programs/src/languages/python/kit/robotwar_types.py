"""Finds the robot types among a file's classes, and describes them to the engine."""

import robotwar as api
from robotwar_link import NoPlayer, Unusable
from robotwar_modules import ancestors_of, classes_in

HOOKS = {
    "on_look": api.SeeingRobot,
    "on_step": api.SteppingRobot,
    "on_move": api.MovingRobot,
    "on_fire": api.ShootingRobot,
}


def hooks_of(kind):
    if issubclass(kind, api.ThinkingRobot):
        return ["on_think"]
    return [hook for hook, ability in HOOKS.items() if issubclass(kind, ability)]


def _is_upgrade(kind):
    return isinstance(kind, type) and issubclass(kind, api.RobotUpgrade)


def _starter_of(kind):
    """As a type, an upgrade is a GenericRobot that starts with it."""
    if not _is_upgrade(kind):
        return kind
    return type(kind.__name__, (api.GenericRobot,), {"starts_with": [kind]})


def robot_classes(module):
    robots = [each for each in map(_starter_of, classes_in(module)) if issubclass(each, api.Robot)]
    complete = {}
    for kind in robots:
        missing = [hook for hook in hooks_of(kind) if not hasattr(kind, hook)]
        if not missing:
            complete[kind.__name__] = kind
        elif not any(other is not kind and issubclass(other, kind) for other in robots):
            raise Unusable(f"{kind.__name__} has no {missing[0]}(), which its abilities need")
    if not complete:
        raise NoPlayer("it has no robot: a class that extends the abilities of robotwar")
    return complete


def _describe_upgrade(kind):
    name = kind.__name__
    upgrade = kind()
    changes = {field: getattr(upgrade, field) for field in dir(upgrade) if field[0] != "_"}
    if "area" not in changes:
        raise Unusable(f"{name} must extend MovingUpgrade, ShootingUpgrade or SeeingUpgrade")
    for field in changes:
        if callable(changes[field]):
            raise Unusable(
                f"{name} is an upgrade, which has fields only: put {field}() in a class that "
                f'extends GenericRobot and has "starts_with = [{name}]"'
            )
    return {"name": name, "area": changes.pop("area"), "changes": changes}


def _describe_start(kind):
    upgrades = kind.starts_with
    if not isinstance(upgrades, (list, tuple)) or not all(map(_is_upgrade, upgrades)):
        raise Unusable(f"{kind.__name__}.starts_with must be a list of upgrades, like [HideBot]")
    return list(map(_describe_upgrade, upgrades))


def _check_spelling(kind):
    """GenericRobot has every method already, so one in TypeScript's spelling would never run."""
    for name in ("onThink", "onLook", "onFire", "onMove", "chooseUpgrade", "startsWith"):
        if hasattr(kind, name):
            right = "".join("_" + letter.lower() if letter.isupper() else letter for letter in name)
            raise Unusable(f"{kind.__name__} has {name}, which in Python is spelt {right}")


def describe_type(kind):
    weapon = kind.weapon if issubclass(kind, api.ShootingRobot) else None
    upgrade = vars(kind).get("upgrade")
    description = {
        "name": kind.__name__,
        "buildsOn": ancestors_of(kind),
        "looks": issubclass(kind, api.SeeingRobot),
        "steps": issubclass(kind, api.SteppingRobot),
        "moves": issubclass(kind, api.MovingRobot),
        "weapon": weapon._asdict() if isinstance(weapon, api.Weapon) else weapon,
        "upgrade": getattr(upgrade, "__name__", upgrade),
    }
    if issubclass(kind, api.ThinkingRobot):
        _check_spelling(kind)
        description.update(thinks=True, startsWith=_describe_start(kind))
    return description
