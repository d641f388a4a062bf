"""Plays an agent that was written for Holder's simulator."""

import random

import robotwar_link as link
from Percept import Percept

ACTIONS = dict(enumerate(["forward", "left", "right", "grab", "shoot", "climb"]))


def agent_class(classes):
    agents = [each for each in classes if hasattr(each, "Process")]
    if not agents:
        raise link.Unusable("it has no agent: a class with a method Process(self, percept)")
    return next((each for each in agents if each.__name__ == "Agent"), agents[-1])


def answer(agent, message):
    if message["type"] == "process":
        # The simulator's own Percept.py may lie beside the agent, and its class takes no arguments.
        percept = Percept()
        vars(percept).update(message["percept"])
        action = agent.Process(percept)
        if action not in range(len(ACTIONS)):
            return {"error": f"Process returned {action!r}, which is not an Action"}
        return {"action": ACTIONS[action]}
    if message["type"] == "initialize" and hasattr(agent, "Initialize"):
        agent.Initialize()
    if message["type"] == "gameOver" and hasattr(agent, "GameOver"):
        agent.GameOver(message["score"])
    return {}


def main():
    link.greet(lambda classes: {"agent": agent_class(classes).__name__, "rules": "textbook"})
    agent = None
    for message in iter(link.receive, None):
        if message["type"] == "start":
            agent = None
            random.seed(message["seed"])
            continue
        try:
            if agent is None:
                agent = agent_class(link.run_file())()
            reply = answer(agent, message)
        except BaseException as error:
            reply = link.describe(error)
        link.send(**reply)


main()
