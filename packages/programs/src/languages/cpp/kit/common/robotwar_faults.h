// Describes an exception or a crash, with the calls in which robotwar looks up the user's line.
#pragma once

#include <cxxabi.h>
#if __has_include(<execinfo.h>)
#include <execinfo.h>
#else
inline int backtrace(void**, int) { return 0; }
#endif

#include <csignal>
#include <cstdint>
#include <exception>
#include <typeinfo>

#include "robotwar_json.h"
#include "robotwar_process.h"

namespace robotwar {

inline std::string nameOf(const std::type_info& type) {
  char* readable = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
  const std::string name = readable ? readable : type.name();
  std::free(readable);
  return name;
}

inline void noteCalls() {
  process::shared->depth = backtrace(process::shared->calls, std::size(process::shared->calls));
}

// A message with the calls that were noted last.
inline json::Writer fault(const std::string& cause) {
  json::Writer stack;
  for (int index = 0; index < process::shared->depth; index++) {
    // A return address lies just after its call.
    stack.item(std::to_string(reinterpret_cast<std::uintptr_t>(process::shared->calls[index]) - 1));
  }
  return json::Writer().text("error", cause).field("stack", stack.array());
}

inline std::string describeThrown(const std::string& opening = "") {
  const std::string type = nameOf(*abi::__cxa_current_exception_type());
  try {
    throw;
  } catch (const std::exception& error) {
    return opening + type + ": " + error.what();
  } catch (const std::string& text) {
    return opening + text;
  } catch (const char* text) {
    return opening + text;
  } catch (...) {
    return "it threw a value of the type " + type;
  }
}

// Calls `report` at a crash, even one that has used up the stack.
inline void onCrash(void (*report)(int signal)) {
  // Its first call loads a library, which a signal handler must not.
  backtrace(process::shared->calls, 1);
#ifdef _WIN32
  for (const int each : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) std::signal(each, report);
#else
  static char spare[1 << 16];
  stack_t stack = {};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = report;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (int each : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) sigaction(each, &action, nullptr);
#endif
}

}  // namespace robotwar
