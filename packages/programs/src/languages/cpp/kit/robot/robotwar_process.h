// The process of a robot: its streams, and a fresh copy of it for each battle.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

#ifndef _WIN32
#include <sys/mman.h>
#include <sys/wait.h>
#endif

namespace robotwar::process {

inline int input, output, printed, printing;

// Sets the real input and output aside, so that nothing that a robot reads or prints is the protocol.
inline void setStreamsAside() {
  input = dup(0);
  output = dup(1);
  int ends[2];
#ifdef _WIN32
  if (_pipe(ends, 1 << 20, _O_BINARY) != 0) std::abort();
  dup2(open("NUL", O_RDONLY), 0);
#else
  if (pipe(ends) != 0) std::abort();
  // What does not fit in the pipe is dropped.
  fcntl(ends[1], F_SETFL, O_NONBLOCK);
  dup2(open("/dev/null", O_RDONLY), 0);
#endif
  dup2(ends[1], 1);
  dup2(ends[1], 2);
  printed = ends[0];
  printing = ends[1];
  // As on a terminal, so that the two streams keep their order.
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

// What was printed since the last call, as lines that cannot be taken for a message.
inline std::string takePrinted() {
  static const std::ios_base::Init streamsExist;
  std::cout.flush();
  std::clog.flush();
  std::fflush(stdout);
  for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->clear();
  // With one more byte in it, or none if it is full, the pipe can be read without waiting.
  static char text[1 << 20];
  const bool hasRoom = write(printing, "\n", 1) == 1;
  const long length = read(printed, text, sizeof text) - hasRoom;
  const long longest = 20000;
  std::string lines = " ";
  for (long index = 0; index < length && index < longest; index++) {
    lines += text[index];
    if (text[index] == '\n') lines += ' ';
  }
  return length > 0 ? lines + '\n' : "";
}

inline void send(const std::string& message) {
  const std::string lines = takePrinted() + message + '\n';
  for (std::size_t sent = 0; sent < lines.size();) {
    const long count = write(output, lines.data() + sent, lines.size() - sent);
    if (count < 0) std::_Exit(1);
    sent += count;
  }
}

// Read from the input, but not yet used.
inline std::string& unread() {
  static std::string text;
  return text;
}

// The next line. The process ends with its input.
inline std::string receive() {
  std::size_t end;
  while ((end = unread().find('\n')) == std::string::npos) {
    char chunk[4096];
    const long count = read(input, chunk, sizeof chunk);
    if (count <= 0) std::exit(0);
    unread().append(chunk, count);
  }
  const std::string line = unread().substr(0, end);
  unread().erase(0, end + 1);
  return line;
}

#ifdef _WIN32

// There is no fork(), so the engine starts the program again.
constexpr bool CAN_COPY_ITSELF = false;
inline void continueInCopy() {}
inline void passToFreshCopy(const std::string&) {}

#else

constexpr bool CAN_COPY_ITSELF = true;

// Shared by all copies: the input that one has read and leaves to the next.
inline char* passedOn;
constexpr std::size_t MOST_PASSED_ON = 1 << 16;

// Returns in a copy of the process. The original keeps its static variables as they began.
inline void continueInCopy() {
  const int access = PROT_READ | PROT_WRITE;
  passedOn = static_cast<char*>(mmap(nullptr, MOST_PASSED_ON, access, MAP_SHARED | MAP_ANON, -1, 0));
  for (;;) {
    const pid_t copy = fork();
    if (copy == 0) break;
    int status = 0;
    if (copy < 0 || waitpid(copy, &status, 0) < 0) std::_Exit(1);
    if (WIFSIGNALED(status)) {
      std::signal(WTERMSIG(status), SIG_DFL);
      std::raise(WTERMSIG(status));
    }
    if (passedOn[0] == '\0') std::_Exit(WEXITSTATUS(status));
  }
  unread() = passedOn;
  passedOn[0] = '\0';
}

// Ends this copy. The next one starts with this line.
inline void passToFreshCopy(const std::string& line) {
  std::snprintf(passedOn, MOST_PASSED_ON, "%s\n%s", line.c_str(), unread().c_str());
  std::fflush(nullptr);
  std::_Exit(0);
}

#endif

// Calls `report` at a crash, even one that has used up the stack.
inline void onCrash(void (*report)(int signal)) {
#ifdef _WIN32
  for (const int each : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) std::signal(each, report);
#else
  static char spare[1 << 18];
  stack_t stack = {};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = report;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  for (const int each : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    sigaction(each, &action, nullptr);
  }
#endif
}

}  // namespace robotwar::process
