#include "MyAI.hpp"

const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};

Agent::Action MyAI::getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream) {
  if (bump) walk(-1), path.pop_back();
  heardScream |= scream;
  if (glitter) return hasGold = true, GRAB;
  if (stench && !hasShot) return hasShot = true, SHOOT;
  int way = !hasGold && !breeze && (!stench || heardScream) ? newWay() : -1;
  if (way < 0 && path.empty()) return CLIMB;
  int turn = ((way < 0 ? path.back() + 2 : way) - facing + 4) % 4;
  if (turn != 0) {
    facing = (facing + (turn == 1 ? 1 : 3)) % 4;
    return turn == 1 ? TURN_LEFT : TURN_RIGHT;
  }
  if (way < 0) path.pop_back();
  else path.push_back(way);
  walk(1);
  return FORWARD;
}

int MyAI::newWay() {
  for (int way = 0; way < 4; way++) {
    int nextX = x + DX[way], nextY = y + DY[way];
    if (nextX >= 0 && nextY >= 0 && !visited.count(100 * nextX + nextY)) return way;
  }
  return -1;
}

void MyAI::walk(int steps) {
  x += steps * DX[facing];
  y += steps * DY[facing];
  visited.insert(100 * x + y);
}
