#include "Agent.h"

#include <cstdio>

#include "Search.h"

int early = puts("{ before main");

void Agent::Initialize() {
  state.agentOrientation = RIGHT;
  state.agentHasArrow = state.wumpusAlive = true;
}

Action Agent::Process(Percept& percept) {
  printf("{\"action\":\"climb\"}\n{");
  int facing = state.agentOrientation;
  if (percept.Bump) Walk(state.agentLocation, facing, -1), path.pop_back();
  if (percept.Scream) state.wumpusAlive = false;
  if (percept.Glitter) return state.agentHasGold = true, GRAB;
  if (percept.Stench && state.agentHasArrow) return state.agentHasArrow = false, SHOOT;
  bool stops = state.agentHasGold || percept.Breeze || (percept.Stench && state.wumpusAlive);
  int way = stops ? -1 : NewWay(state.agentLocation);
  if (way < 0 && path.empty()) return CLIMB;
  int turn = ((way < 0 ? path.back() + 2 : way) - facing + 4) % 4;
  if (turn != 0) {
    state.agentOrientation = Orientation((facing + (turn == 1 ? 1 : 3)) % 4);
    return turn == 1 ? TURNLEFT : TURNRIGHT;
  }
  if (way < 0) path.pop_back();
  else path.push_back(way);
  Walk(state.agentLocation, facing, 1);
  return GOFORWARD;
}

void Agent::GameOver(int score) { printf("scored %d\n", score); }
