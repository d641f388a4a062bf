// A robot's copy of the walls, so that it need not ask the engine about every cell.
#pragma once

#include <algorithm>

#include "robotwar_json.h"

namespace robotwar {

class Walls {
 public:
  Walls() = default;

  explicit Walls(const json::Value& start) {
    for (const json::Value& wall : start["walls"].items) {
      rows.resize(start["height"].number);
      for (int y = wall["top"].number; y <= wall["bottom"].number; y++) {
        rows[y].resize(start["width"].number);
        std::fill(&rows[y][wall["left"].number], &rows[y][wall["right"].number] + 1, 1);
      }
    }
  }

  bool has(std::size_t x, std::size_t y) const {
    return y < rows.size() && x < rows[y].size() && rows[y][x];
  }

  // Follows the line from cell to cell, as the engine does.
  bool blockLine(int x, int y, int dx, int dy) const {
    const int across = std::abs(dx), down = std::abs(dy);
    for (int lean = across - down, bordersLeft = across + down; !rows.empty() && bordersLeft > 0;) {
      const bool bySide = lean >= 0, byEnd = lean <= 0;
      x += bySide * (dx > 0 ? 1 : -1);
      y += byEnd * (dy > 0 ? 1 : -1);
      lean += 2 * (byEnd * across - bySide * down);
      bordersLeft -= bySide + byEnd;
      if (has(x, y)) return true;
    }
    return false;
  }

 private:
  std::vector<std::vector<char>> rows;
};

}  // namespace robotwar
