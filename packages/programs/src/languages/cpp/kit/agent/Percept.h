// What an agent's Process is given, with the members that Holder's simulator gives it.
#ifndef PERCEPT_H
#define PERCEPT_H

#include <cstdio>
#include <vector>

using namespace std;

class Percept {
 public:
  bool Stench = false, Breeze = false, Glitter = false, Bump = false, Scream = false;

  Percept() {}
  Percept(bool stench, bool breeze, bool glitter, bool bump, bool scream)
      : Stench(stench), Breeze(breeze), Glitter(glitter), Bump(bump), Scream(scream) {}

  void SetPercept(bool stench, bool breeze, bool glitter, bool bump, bool scream) {
    *this = Percept(stench, breeze, glitter, bump, scream);
  }

  void Print() const {
    printf("[Stench=%d,Breeze=%d,Glitter=%d,Bump=%d,Scream=%d]", Stench, Breeze, Glitter, Bump, Scream);
  }
};

using PerceptList = vector<Percept>;

#endif
