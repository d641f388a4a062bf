"""A robot's copy of the walls, so that it need not ask the engine about every cell."""


class Walls:
    def __init__(self, start):
        self.rows = {}
        for wall in start.get("walls", ()):
            left, end = wall["left"], wall["right"] + 1
            for y in range(wall["top"], wall["bottom"] + 1):
                self.rows.setdefault(y, bytearray(start["width"]))[left:end] = b"\1" * (end - left)

    def has(self, x, y):
        row = self.rows.get(y, ())
        return 0 <= x < len(row) and row[int(x)] == 1

    def block_line(self, x, y, dx, dy):
        """Follows the line from cell to cell, as the engine does."""
        across, down = abs(dx), abs(dy)
        lean, borders_left = across - down, across + down
        while self.rows and borders_left > 0:
            by_side, by_end = lean >= 0, lean <= 0
            x += by_side * (1 if dx > 0 else -1)
            y += by_end * (1 if dy > 0 else -1)
            lean += 2 * (by_end * across - by_side * down)
            borders_left -= by_side + by_end
            if self.has(x, y):
                return True
        return False
