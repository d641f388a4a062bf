#ifndef MYAI_LOCK
#define MYAI_LOCK

#include <set>
#include <vector>

#include "Agent.hpp"

class MyAI : public Agent {
 public:
  Action getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream);

 private:
  int x = 0, y = 0, facing = 0;
  bool hasGold = false, hasShot = false, heardScream = false;
  std::set<int> visited{0};
  std::vector<int> path;

  int newWay();
  void walk(int steps);
};

#endif
