// Takes the place of the C library's generators, so that only the world's seed decides them.
// <cstdlib> is left out, since each library declares them in its own way.
#include "robotwar_agent.h"

static unsigned long long state;

void robotwar_seed(unsigned long long seed) { state = seed; }

// SplitMix64, by Steele, Lea and Flood.
unsigned robotwar_random() {
  unsigned long long mixed = state += 0x9e3779b97f4a7c15;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
  return (mixed ^ mixed >> 31) >> 32;
}

extern "C" {
int rand() { return robotwar_random() >> 1; }
long random() { return rand(); }
void srand(unsigned) {}
void srandom(unsigned) {}
}
