// Puts a process back as it was, so that it can play another world with fresh globals and heap.
// A fork for each world would double the CPU time of `wumpus eval`.
#pragma once

#include <poll.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "robotwar_process.h"

namespace robotwar {

#ifndef __GLIBC__
struct Snapshot {
  void take() {}
  bool restore() { return false; }
};
#else
// Its members are in the snapshot too, so none may change once that is taken.
class Snapshot {
 public:
  void take() {
    // All of the heap is then one region, which brk() can shrink.
    mallopt(M_MMAP_MAX, 0);
    if (!findRegions()) return;
    void* memory = mmap(nullptr, MOST_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    sizeFile = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    if (memory == MAP_FAILED || sizeFile < 0) return;
    heapEnd = sbrk(0);
    clearStack();
    size = sizeNow();
    files = openFiles();
    char* to = copy = static_cast<char*>(memory);
    for (int i = 0; i < count; to += regions[i++].size) memcpy(to, regions[i].start, regions[i].size);
  }

  // False if the world has left more than memory behind, such as a thread, a library or an open file.
  bool restore() {
    if (!copy || openFiles() != files || brk(heapEnd) != 0 || sizeNow() != size) return false;
    char* from = copy;
    for (int i = 0; i < count; from += regions[i++].size) memcpy(regions[i].start, from, regions[i].size);
    clearStack();
    return true;
  }

 private:
  // Above this, a fork is quicker than a copy.
  static constexpr size_t MOST_BYTES = 2 << 20;
  static constexpr int MOST_REGIONS = 64, FILES_WATCHED = 64;

  struct {
    char* start;
    size_t size;
  } regions[MOST_REGIONS];
  int count, sizeFile;
  char *copy, *stackEnd;
  void* heapEnd;
  long size;
  unsigned long long files;

  // All private memory that can be written, but for the stack.
  bool findRegions() {
    FILE* maps = fopen("/proc/self/maps", "re");
    if (!maps) return false;
    size_t total = 0;
    for (char line[1000], rights[5]; count < MOST_REGIONS && fgets(line, sizeof line, maps);) {
      void *start, *end;
      if (sscanf(line, "%p-%p %4s", &start, &end, rights) != 3 || strcmp(rights, "rw-p")) continue;
      size_t bytes = static_cast<char*>(end) - static_cast<char*>(start);
      if (start <= line && line < end) stackEnd = static_cast<char*>(start);
      else regions[count++] = {static_cast<char*>(start), bytes}, total += bytes;
    }
    fclose(maps);
    return stackEnd && count < MOST_REGIONS && total <= MOST_BYTES;
  }

  // In pages, of all its mappings.
  long sizeNow() const {
    char text[32] = {};
    return pread(sizeFile, text, sizeof text - 1, 0) > 0 ? atol(text) : -1;
  }

  static unsigned long long openFiles() {
    pollfd all[FILES_WATCHED];
    for (int file = 0; file < FILES_WATCHED; file++) all[file] = {file, 0, 0};
    poll(all, FILES_WATCHED, 0);
    unsigned long long bits = 0;
    for (const pollfd& each : all) bits = bits << 1 | !(each.revents & POLLNVAL);
    return bits;
  }

  // A variable that the agent forgets to set must not hold what an earlier world left there.
  __attribute__((noinline)) void clearStack() const {
    size_t bytes = static_cast<char*>(__builtin_frame_address(0)) - stackEnd;
    explicit_bzero(alloca(bytes), bytes);
  }
};
#endif

}  // namespace robotwar
