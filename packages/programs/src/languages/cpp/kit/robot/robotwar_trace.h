// Finds the user's line at which an exception was thrown or the program crashed. It needs glibc and
// addr2line, which comes with a compiler on Linux. Elsewhere there is no line.
#pragma once

#include <cstdio>
#include <string>

namespace robotwar::trace {

inline std::string baseName(const std::string& path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace robotwar::trace

// From 2.34 on, dlsym needs no library of its own.
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <unistd.h>

#include <map>

namespace robotwar::trace {

inline void* calls[64];
inline int depth;

inline void noteCalls() { depth = backtrace(calls, 64); }

// Those in the program itself, as addr2line takes them.
inline std::string addresses(const void* exact) {
  std::string words;
  for (int index = 0; index < depth; index++) {
    Dl_info info;
    link_map* file;
    const bool isKnown = dladdr1(calls[index], &info, reinterpret_cast<void**>(&file), RTLD_DL_LINKMAP);
    if (!isKnown || file->l_name[0] != '\0') continue;
    // A return address lies just after its call.
    const auto address = reinterpret_cast<ElfW(Addr)>(calls[index]) - (calls[index] != exact);
    char word[24];
    std::snprintf(word, sizeof word, " %zx", static_cast<std::size_t>(address - file->l_addr));
    words += word;
  }
  return words;
}

inline std::string lookUp(const std::string& words) {
  const std::string program = "/proc/" + std::to_string(getpid()) + "/exe";
  FILE* lines = popen(("addr2line -i -e " + program + words + " 2>/dev/null").c_str(), "r");
  if (lines == nullptr) return "";
  std::string place;
  for (char line[4096]; place.empty() && std::fgets(line, sizeof line, lines);) {
    const std::string path = line;
    const std::string name = baseName(path);
    const std::size_t colon = name.rfind(':');
    const bool isOurs = name.rfind("robotwar", 0) == 0 || path.find("/include/") != path.npos;
    if (isOurs || colon == name.npos || std::atoi(&name[colon + 1]) == 0) continue;
    place = name.substr(0, name.find_first_of(" \n", colon));
  }
  pclose(lines);
  return place;
}

// Such as "Mine.cpp:12", or empty.
inline std::string lastPlace(const void* exact = nullptr) {
  static std::map<std::string, std::string> known;
  const std::string words = addresses(exact);
  if (words.empty()) return "";
  if (known.count(words) == 0) known[words] = lookUp(words);
  return known[words];
}

// For a signal's handler to call. Above it are the kernel's frame, then the very instruction.
__attribute__((always_inline)) inline std::string placeOfCrash() {
  depth = backtrace(calls, 64);
  return lastPlace(calls[2]);
}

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

inline std::string lastPlace() { return ""; }
inline std::string placeOfCrash() { return ""; }

}  // namespace robotwar::trace

#endif
