// Makes a whole simulator repeatable and quick: the seed decides its dice and its clock, and it
// never sleeps. No system header is included, since each library declares these in its own way.
#include "robotwar_splitmix.h"

extern "C" char* getenv(const char*);

static unsigned long long seed() {
  unsigned long long value = 0;
  for (const char* digit = getenv("ROBOTWAR_SEED"); digit && *digit; digit++)
    value = 10 * value + (*digit - '0');
  return value;
}

unsigned robotwar_random() {
  static unsigned long long state = seed();
  return splitMix(state);
}

extern "C" {
// "pause" and "cls" would start a shell in every step.
int system(const char*) { return 0; }
void srand(unsigned) {}
#ifdef _WIN32
int rand() { return robotwar_random() >> 17; }
#else
int rand() { return robotwar_random() >> 1; }

// Each reading is a little later, so a loop that waits for the clock ends.
long time(long* result) {
  static long now = 1000000000 + seed() % 1000000000;
  now++;
  return result ? *result = now : now;
}
int clock_gettime(int, long* result) {
  result[1] = time(result) * 7919 % 1000000000;
  return 0;
}
unsigned sleep(unsigned) { return 0; }
int usleep(unsigned) { return 0; }
int nanosleep(const void*, void*) { return 0; }
#endif
}
