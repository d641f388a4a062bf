import search


class Agent:
    def Process(self, percept):
        return search.choose(percept.stench, percept.breeze, percept.glitter, percept.bump, percept.scream)
