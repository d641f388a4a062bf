"""What an agent's Process returns, by the names and numbers of Holder's simulator."""

GOFORWARD, TURNLEFT, TURNRIGHT, GRAB, SHOOT, CLIMB = range(6)
