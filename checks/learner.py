"""Checks the files of `new learner` in the current folder, and prints games for the engine to replay."""

import json
import random
import sys
import warnings

sys.path.insert(0, "")
warnings.simplefilter("error", UserWarning)

import gymnasium
import numpy
from gymnasium.utils.env_checker import check_env

import Mine
from robotwar_env import RULES, WumpusEnv, random_world

GAMES = 3000
WORLDS = 40_000


def record(env, world, choose):
    percept, _ = env.reset(options={"world": world})
    game = {"world": world, "start": percept.tolist(), "steps": []}
    action, is_over = None, False
    while not is_over:
        action = choose(action, percept)
        percept, reward, terminated, truncated, _ = env.step(env.actions.index(action))
        game["steps"].append([action, percept.tolist(), reward, terminated, truncated])
        is_over = terminated or truncated
    return game


def at_random(env, weights):
    return lambda *_: random.choices(env.actions, [weights.get(a, 0) for a in env.actions])[0]


def by_table(env, values):
    memory, plan = None, []

    def choose(action, percept):
        nonlocal memory, plan
        if memory:
            memory.record(action, percept)
        else:
            memory = Mine.Memory(env.rules, percept)
        if not plan:
            plans = memory.plans()
            plan = plans[max(plans, key=lambda name: values.get(name, 0))]
        return plan.pop(0)

    return choose


def main(rules):
    check_env(gymnasium.make("robotwar/Wumpus-v0", rules=rules).unwrapped)
    random.seed(1)
    generator = numpy.random.default_rng(1)
    env = WumpusEnv(rules=rules)
    worlds = [random_world(RULES[rules], generator) for _ in range(WORLDS)]
    roaming = {"forward": 8, "left": 2, "right": 2, "shoot": 1, "grab": 4, "climb": 0.5}
    idling = {"left": 1, "right": 1, "shoot": 0.002}
    with open("Mine.json", encoding="utf-8") as file:
        values = json.load(file)["values"]
    games = [record(env, world, at_random(env, roaming)) for world in worlds[:GAMES]]
    games += [record(env, world, at_random(env, idling)) for world in worlds[:20]]
    learned = [record(env, world, by_table(env, values)) for world in worlds[:500]]
    json.dump({"worlds": worlds, "games": games, "learned": learned}, sys.stdout)


main(sys.argv[1])
