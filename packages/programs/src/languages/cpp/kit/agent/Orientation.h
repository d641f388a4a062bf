// The four directions, anticlockwise, by the names and numbers of Holder's simulator.
#ifndef ORIENTATION_H
#define ORIENTATION_H

#include <cstdio>

enum Orientation { RIGHT, UP, LEFT, DOWN };

inline void PrintOrientation(Orientation orientation) {
  const char* names[] = {"RIGHT", "UP", "LEFT", "DOWN"};
  std::fputs(unsigned(orientation) < 4 ? names[orientation] : "?", stdout);
}

#endif
