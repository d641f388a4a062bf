"""The four directions, anticlockwise, by the names and numbers of Holder's simulator."""

RIGHT, UP, LEFT, DOWN = range(4)
