// Holder's simulator describes a world with these members, and agents keep their beliefs in them.
#ifndef WORLDSTATE_H
#define WORLDSTATE_H

#include <vector>

#include "Location.h"
#include "Orientation.h"

struct WorldState {
  int worldSize;
  Location agentLocation, wumpusLocation, goldLocation;
  std::vector<Location> pitLocations;
  Orientation agentOrientation;
  bool agentAlive, agentHasArrow, agentHasGold, agentInCave, wumpusAlive;
};

#endif
