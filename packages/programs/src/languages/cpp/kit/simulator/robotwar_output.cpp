#include <cstdio>

// What was printed before a crash or a hang tells where that happened.
static const int flushed = std::setvbuf(stdout, nullptr, _IOLBF, 1 << 16);
