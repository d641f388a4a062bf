from Agent import Agent

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


class MyAI(Agent):
    def __init__(self):
        self.x = self.y = self.facing = 0
        self.has_gold = self.has_shot = self.heard_scream = False
        self.visited = {(0, 0)}
        self.path = []

    def getAction(self, stench, breeze, glitter, bump, scream):
        if bump:
            self.walk(-1)
            self.path.pop()
        self.heard_scream |= scream
        if glitter:
            self.has_gold = True
            return Agent.Action.GRAB
        if stench and not self.has_shot:
            self.has_shot = True
            return Agent.Action.SHOOT
        goes_on = not self.has_gold and not breeze and (not stench or self.heard_scream)
        ways = [way for way in range(4) if goes_on and self.is_new(way)]
        if not ways and not self.path:
            return Agent.Action.CLIMB
        turn = ((ways[0] if ways else self.path[-1] + 2) - self.facing) % 4
        if turn:
            self.facing = (self.facing + (1 if turn == 1 else 3)) % 4
            return Agent.Action.TURN_LEFT if turn == 1 else Agent.Action.TURN_RIGHT
        if ways:
            self.path.append(ways[0])
        else:
            self.path.pop()
        self.walk(1)
        return Agent.Action.FORWARD

    def is_new(self, way):
        x, y = self.x + STEPS[way][0], self.y + STEPS[way][1]
        return x >= 0 and y >= 0 and (x, y) not in self.visited

    def walk(self, steps):
        self.x += steps * STEPS[self.facing][0]
        self.y += steps * STEPS[self.facing][1]
        self.visited.add((self.x, self.y))
