// Notes the calls that led to an exception or a crash, in which robotwar looks up the user's line.
// It needs glibc. Elsewhere there is no line.
#pragma once

#include <cstdint>
#include <string>

#include "robotwar_json.h"

namespace robotwar::trace {

inline void* calls[64];
inline int depth;

inline std::string baseName(const std::string& path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

// The calls that were noted last.
inline std::string addresses() {
  json::Writer list;
  for (int index = 0; index < depth; index++) {
    // A return address lies just after its call.
    list.item(std::to_string(reinterpret_cast<std::uintptr_t>(calls[index]) - 1));
  }
  return list.array();
}

}  // namespace robotwar::trace

// From 2.34 on, dlsym needs no library of its own.
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234

#include <dlfcn.h>
#include <execinfo.h>

namespace robotwar::trace {

inline void noteCalls() { depth = backtrace(calls, 64); }

// Stands in front of the runtime's own, since by the time of a catch the calls are gone.
void throwNoted(void*, void*, void (*)(void*)) __asm__("__cxa_throw") __attribute__((weak));

void throwNoted(void* exception, void* type, void (*destroy)(void*)) {
  static const auto real = reinterpret_cast<decltype(&throwNoted)>(dlsym(RTLD_NEXT, "__cxa_throw"));
  noteCalls();
  real(exception, type, destroy);
}

}  // namespace robotwar::trace

#else

namespace robotwar::trace {
inline void noteCalls() {}
}  // namespace robotwar::trace

#endif
