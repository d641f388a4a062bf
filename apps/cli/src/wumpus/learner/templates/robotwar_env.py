"""Wumpus World as a Gymnasium environment, written by `robotwar new learner`.

    env = WumpusEnv(rules="course")
    observation, info = env.reset(seed=1)
    observation, reward, terminated, truncated, info = env.step(env.actions.index("forward"))

An observation is a 0 or 1 for each of SENSES, an action is an index into env.actions, and a reward
is the change in the score. Nothing else of the cave is told.
"""

import json

try:
    import gymnasium
    import numpy
except ImportError as missing:
    raise ImportError("WumpusEnv needs Gymnasium: pip install gymnasium") from missing

# The rule sets, as robotwar's engine has them.
RULES = json.loads("""{{RULES}}""")

SENSES = ("stench", "breeze", "glitter", "bump", "scream")
STEPS = {"right": (1, 0), "up": (0, 1), "left": (-1, 0), "down": (0, -1)}
START = (0, 0)


def random_world(rules, random, size=None):
    """A cave by the rule set's chances. Cells are (x, y), from 0."""
    width, height = size or random.integers(rules["shortestSide"], rules["longestSide"] + 1, 2)
    cells = [(x, y) for y in range(height) for x in range(width) if (x, y) != START]
    if "pitChance" in rules:
        wumpus, gold = (cells[index] for index in random.integers(len(cells), size=2))
        pits = [cell for cell in cells if random.random() < rules["pitChance"]]
    else:
        wumpus, gold, *pits = (cells[index] for index in random.permutation(len(cells))[:3])
    return {"width": int(width), "height": int(height), "wumpus": wumpus, "gold": gold, "pits": pits}


class Game:
    """One game in one cave."""

    def __init__(self, rules, world):
        self.rules = rules
        self.size = (world["width"], world["height"])
        self.wumpus, self.gold = tuple(world["wumpus"]), tuple(world["gold"])
        self.pits = {tuple(pit) for pit in world["pits"]}
        self.cell, self.facing, self.arrows = START, STEPS[rules["facing"]], rules["arrows"]
        self.wumpus_is_alive = True
        self.has_gold = self.bump = self.scream = False
        self.score = self.moves = 0
        self.outcome = "unfinished"
        self.enter()

    def percept(self):
        x, y = self.cell
        around = {(x + dx, y + dy) for dx, dy in STEPS.values()}
        stench = self.wumpus in around or (self.rules["stenchOnWumpus"] and self.wumpus == self.cell)
        glitter = self.cell == self.gold and not self.has_gold
        return stench, not around.isdisjoint(self.pits), glitter, self.bump, self.scream

    def act(self, action):
        self.bump = self.scream = False
        self.score -= self.rules["actionCost"]
        self.moves += 1
        getattr(self, action)()
        is_broke = self.score < self.rules.get("lowestScore", float("-inf"))
        if self.outcome == "unfinished" and (is_broke or self.moves >= self.rules["maxActions"]):
            self.outcome = "timeout"

    def cells_ahead(self):
        (x, y), (dx, dy) = self.cell, self.facing
        while 0 <= x + dx < self.size[0] and 0 <= y + dy < self.size[1]:
            x, y = x + dx, y + dy
            yield x, y

    def forward(self):
        ahead = next(self.cells_ahead(), None)
        self.bump = ahead is None
        if ahead:
            self.cell = ahead
            self.enter()

    def left(self):
        self.facing = (-self.facing[1], self.facing[0])

    def right(self):
        self.facing = (self.facing[1], -self.facing[0])

    def grab(self):
        self.has_gold = self.has_gold or self.cell == self.gold

    def shoot(self):
        if self.arrows > 0:
            self.arrows -= 1
            self.score -= self.rules["arrowCost"]
            if self.wumpus_is_alive and self.wumpus in self.cells_ahead():
                self.wumpus_is_alive, self.scream = False, True

    def climb(self):
        if self.cell == START and self.has_gold:
            self.end("won", self.rules["winReward"])
        elif self.cell == START:
            self.end("left", 0)

    def enter(self):
        if self.cell in self.pits or (self.wumpus_is_alive and self.cell == self.wumpus):
            self.end("died", -self.rules["deathCost"])
        elif self.cell == self.gold and self.rules["goldWinsAtOnce"]:
            self.end("won", self.rules["winReward"])

    def end(self, outcome, points):
        self.outcome = outcome
        self.score += points


class WumpusEnv(gymnasium.Env):
    """`rules` is "course", "textbook" or "uci". `size` is (width, height), in place of their own."""

    metadata = {"render_modes": []}

    def __init__(self, rules="course", size=None, render_mode=None):
        if rules not in RULES:
            raise ValueError(f"the rule sets are {', '.join(RULES)}, not {rules!r}")
        if size is not None and not (numpy.shape(size) == (2,) and min(size) >= 2):
            raise ValueError(f"size is (width, height), each at least 2, not {size!r}")
        if render_mode is not None:
            raise ValueError("WumpusEnv draws nothing: watch a saved agent with `wumpus play`")
        self.rules = RULES[rules]
        self.actions = self.rules["actions"]
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = gymnasium.spaces.MultiBinary(len(SENSES))
        self._size = size
        self._game = None

    def reset(self, *, seed=None, options=None):
        """Starts in a random cave, or in options["world"], which is shaped as random_world's."""
        super().reset(seed=seed)
        world = (options or {}).get("world") or random_world(self.rules, self.np_random, self._size)
        self._game = Game(self.rules, world)
        if self._game.outcome != "unfinished":
            raise ValueError("in this cave the game ends before its first move")
        return self._observe(), {}

    def step(self, action):
        game = self._game
        if game is None or game.outcome != "unfinished":
            raise gymnasium.error.ResetNeeded("no game is running: call reset() first")
        if action not in range(len(self.actions)):
            raise ValueError(f"an action is an index into {self.actions}, not {action!r}")
        before = game.score
        game.act(self.actions[int(action)])
        truncated = game.outcome == "timeout"
        terminated = game.outcome != "unfinished" and not truncated
        return self._observe(), float(game.score - before), terminated, truncated, {}

    def _observe(self):
        return numpy.array(self._game.percept(), dtype=numpy.int8)


gymnasium.register("robotwar/Wumpus-v0", entry_point=WumpusEnv)
