"""Where an agent has been, and so what it will sense there again."""

BUMP = 8
LASTING_SENSES = 0b111
TURNS = {"left": 1j, "right": -1j}


class Trail:
    """Cells and headings are complex numbers, counted from the start."""

    def __init__(self):
        self.cell = self.step = 0
        self.heading = 1
        self.known = {}

    def sense(self, senses):
        if not senses & BUMP:
            self.cell += self.step
        self.step = 0
        self.known[self.cell] = senses & LASTING_SENSES

    def act(self, action):
        """The next percept, or None if only the game can tell."""
        if action == "forward":
            self.step = self.heading
        elif action in TURNS:
            self.heading *= TURNS[action]
        else:
            return None
        return self.known.get(self.cell + self.step)
