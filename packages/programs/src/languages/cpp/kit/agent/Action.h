// What an agent's Process returns, by the names and numbers of Holder's simulator.
#ifndef ACTION_H
#define ACTION_H

#include <cstdio>
#include <vector>

// Agents for that simulator rely on this.
using namespace std;

enum Action { GOFORWARD, TURNLEFT, TURNRIGHT, GRAB, SHOOT, CLIMB };

using ActionList = vector<Action>;

inline void PrintAction(Action action) {
  const char* names[] = {"GOFORWARD", "TURNLEFT", "TURNRIGHT", "GRAB", "SHOOT", "CLIMB"};
  fputs(unsigned(action) < 6 ? names[action] : "?", stdout);
}

#endif
