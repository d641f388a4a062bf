class Agent:
    """It expects a dict, so the functions must win."""

    def Process(self, percept):
        import search

        return search.choose(*percept.values())


def PyAgent_Constructor():
    global agent
    agent = Agent()


def PyAgent_Process(stench, breeze, glitter, bump, scream):
    return agent.Process(dict(enumerate([stench == 1, breeze, glitter, bump, scream])))
