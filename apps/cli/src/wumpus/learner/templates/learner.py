"""Learns Wumpus World by tabular Q-learning, and saves the table that {{NAME}}Agent.ts plays by.

A percept alone says too little, so the learner keeps a map and chooses among a few plans, each named
by the clues about the cell that it leads to. What the clues mean is for the table to find out.
{{NAME}}Agent.ts has the same Memory: change the two together.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from pathlib import Path

from robotwar_env import RULES, START, STEPS, WumpusEnv


class Memory:
    """What the player knows, from its actions and percepts alone."""

    def __init__(self, rules, percept):
        self.can_climb = "climb" in rules["actions"]
        self.cell, self.facing, self.arrows = START, STEPS[rules["facing"]], rules["arrows"]
        self.stench, self.breeze = {}, {}  # By visited cell.
        self.shot_at, self.walls = set(), [float("inf"), float("inf")]
        self.has_gold = self.wumpus_is_dead = False
        self.record(None, percept)

    def record(self, action, percept):
        stench, breeze, self.glitter, bump, scream = percept.tolist()
        (x, y), (dx, dy) = self.cell, self.facing
        if action == "forward" and bump:
            self.walls[dy != 0] = y + 1 if dy else x + 1
        elif action == "forward":
            self.cell = (x + dx, y + dy)
        elif action in ("left", "right"):
            self.facing = (-dy, dx) if action == "left" else (dy, -dx)
        elif action == "shoot":
            self.arrows -= 1
            self.shot_at.add((x + dx, y + dy))
        self.has_gold |= action == "grab"
        self.wumpus_is_dead |= scream
        self.stench[self.cell], self.breeze[self.cell] = stench, breeze

    def clue(self, sensed, x, y):
        """Such as 1/2: of the two cells where it was sensed, one is next door."""
        around = [sensed[x + dx, y + dy] for dx, dy in STEPS.values() if (x + dx, y + dy) in sensed]
        return f"{len(around)}/{min(sum(sensed.values()), 4)}" if all(around) else "none"

    def plans(self):
        """By its name, the shortest plan of each kind, through visited cells."""
        if self.glitter:
            return {"grab": ["grab"]}
        plans, queue, met = {}, [(self.cell, self.facing, [])], {(self.cell, self.facing)}
        for cell, (dx, dy), way in queue:
            ahead = x, y = cell[0] + dx, cell[1] + dy
            if cell == START and self.can_climb:
                if self.has_gold:
                    return {"carry the gold home": way + ["climb"]}
                plans.setdefault("leave", way + ["climb"])
            moves = [(cell, (-dy, dx), "left"), (cell, (dy, -dx), "right")]
            if ahead in self.stench:
                moves.append((ahead, (dx, dy), "forward"))
            elif 0 <= x < self.walls[0] and 0 <= y < self.walls[1]:
                is_clear = self.wumpus_is_dead or ahead in self.shot_at
                stench = "none" if is_clear else self.clue(self.stench, x, y)
                clues = f"breeze {self.clue(self.breeze, x, y)}, stench {stench}"
                plans.setdefault(f"enter: {clues}", way + ["forward"])
                if self.arrows > 0 and stench != "none":
                    plans.setdefault(f"shoot: {clues}", way + ["shoot"])
            for place, facing, action in moves:
                if (place, facing) not in met:
                    met.add((place, facing))
                    queue.append((place, facing, way + [action]))
        # Idea: more in the key, such as the arrows left, tells more situations apart.
        return {f"{len(self.stench)} seen, {name}": plan for name, plan in plans.items()}


def play(env, values, counts, curiosity):
    """Plays one game, learns from it and returns its score."""
    memory = Memory(env.rules, env.reset()[0])
    choices, is_over = [], False
    while not is_over:
        plans = memory.plans()
        explores = random.random() < curiosity
        choice = random.choice(list(plans)) if explores else max(plans, key=values.__getitem__)
        gained = 0
        for action in plans[choice]:
            percept, reward, terminated, truncated, _ = env.step(env.actions.index(action))
            memory.record(action, percept)
            gained += reward
            if is_over := terminated or truncated:
                break
        choices.append((choice, gained, list(plans)))
    # Backwards, so that the end of a game reaches its first choices at once.
    best_next = 0
    for choice, gained, offered in reversed(choices):
        counts[choice] += 1
        values[choice] += (gained + best_next - values[choice]) / counts[choice] ** 0.7
        best_next = max(values[name] for name in offered)
    return sum(gained for _, gained, _ in choices)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=list(RULES), default="course")
    parser.add_argument("--rounds", type=int, default=10, help="of 2,000 games each")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.rounds < 1 or options.seed < 0:
        parser.error("--rounds is at least 1, and --seed at least 0")

    env, values, counts = WumpusEnv(rules=options.rules), defaultdict(float), Counter()
    env.reset(seed=options.seed)
    random.seed(options.seed)
    for done in range(1, options.rounds + 1):
        curiosity = 0.3 * (1 - done / options.rounds)
        scores = [play(env, values, counts, curiosity) for _ in range(2000)]
        print(f"Round {done}: mean score {sum(scores) / len(scores):.3f}", flush=True)

    table = Path(__file__).with_name("{{NAME}}.json")
    saved = {**vars(options), "values": dict(sorted(values.items()))}
    table.write_text(json.dumps(saved, indent=1), encoding="utf-8")
    agent = table.with_name("{{NAME}}Agent.ts")
    print(f"Saved {len(values)} values to {table.name}. Measure the agent:")
    print(f'robotwar wumpus eval --agent "{agent}" --rules {options.rules} --review')


if __name__ == "__main__":
    main()
