// Where an agent has been, and so what it will sense there again.
#pragma once

#include <unordered_map>

namespace robotwar {

class Trail {
 public:
  static constexpr int UNKNOWN = -1;

  void sense(int senses) {
    if (!(senses & BUMP)) cell += step;
    step = 0;
    known[cell] = senses & LASTING_SENSES;
  }

  // The next percept, or UNKNOWN if only the game can tell.
  int act(int action) {
    if (action == FORWARD) step = STEPS[heading];
    else if (action == LEFT) heading = (heading + 1) % 4;
    else if (action == RIGHT) heading = (heading + 3) % 4;
    else return UNKNOWN;
    auto found = known.find(cell + step);
    return found == known.end() ? UNKNOWN : found->second;
  }

 private:
  enum { FORWARD, LEFT, RIGHT };
  static constexpr int BUMP = 8, LASTING_SENSES = 7;
  // A cell is one number, counted from the start.
  static constexpr int STEPS[] = {1, 1 << 16, -1, -(1 << 16)};

  int cell = 0, step = 0, heading = 0;
  std::unordered_map<int, int> known;
};

}  // namespace robotwar
