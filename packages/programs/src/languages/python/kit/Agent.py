"""The base class of an agent for UC Irvine's shell."""

import enum


class Agent:
    class Action(enum.Enum):
        TURN_LEFT, TURN_RIGHT, FORWARD, SHOOT, GRAB, CLIMB = range(1, 7)
