"""Keeps all that it knows in the module, so it plays well only if that runs afresh for each world."""

import Action
import Orientation

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

x = y = 0
facing = Orientation.RIGHT
events = set()
visited = {(0, 0)}
path = []


def is_new(way):
    cell = x + STEPS[way][0], y + STEPS[way][1]
    return min(cell) >= 0 and cell not in visited


def walk(steps):
    global x, y
    x, y = x + steps * STEPS[facing][0], y + steps * STEPS[facing][1]
    visited.add((x, y))


def choose(stench, breeze, glitter, bump, scream):
    global facing
    print({"action": "climb"})
    if bump:
        walk(-1)
        path.pop()
    if scream:
        events.add("scream")
    if glitter:
        events.add("gold")
        return Action.GRAB
    if stench and "shot" not in events:
        events.add("shot")
        return Action.SHOOT
    goes_on = "gold" not in events and not breeze and (not stench or "scream" in events)
    ways = [way for way in range(4) if goes_on and is_new(way)]
    if not ways and not path:
        return Action.CLIMB
    turn = ((ways[0] if ways else path[-1] + 2) - facing) % 4
    if turn:
        facing = (facing + (1 if turn == 1 else 3)) % 4
        return Action.TURNLEFT if turn == 1 else Action.TURNRIGHT
    if ways:
        path.append(ways[0])
    else:
        path.pop()
    walk(1)
    return Action.GOFORWARD
