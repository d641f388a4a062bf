// Plays the agent that an adapter gives it. See agent-dialects.ts for what it reads.
// A fork plays the worlds, so that a crash costs no restart. Each starts with fresh globals: the
// fork is put back as it was or, where that cannot be done, replaced.
#if defined(_WIN32) && !defined(__CYGWIN__)
#error an agent in C++ needs fork(), so on Windows run robotwar in WSL
#endif

#include <cxxabi.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#if __has_include(<execinfo.h>)
#include <execinfo.h>
#else
static int backtrace(void**, int) { return 0; }
#endif

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <string>
#include <typeinfo>

#include "robotwar_agent.h"
#include "robotwar_snapshot.h"
#include "robotwar_trail.h"

namespace {

constexpr size_t MOST_PRINTED = 20000;
constexpr std::chrono::milliseconds TIME_TO_HOLD{50};
constexpr int MOST_KEYS_A_MOVE = 1000;
constexpr int DEEPEST_STACK = 24;
const char* const ACTIONS[] = {"forward", "left", "right", "grab", "shoot", "climb"};

// What a world's process leaves to its parent, and to the next world's.
struct Shared {
  char input[4096];
  size_t start, end;
  char unsent[1024];
  bool inputHasEnded, owesAnswer;
  char exception[1000];
  void* stack[DEEPEST_STACK];
  int depth;
}* shared;

int input, output, printed;
robotwar::Trail trail;
robotwar::Snapshot snapshot;

// Whoever waits for Enter gets it. Whoever waits for anything else would wait for ever.
struct Keyboard : std::streambuf {
  char key = '\n';
  int presses = 0;

  int_type underflow() override {
    if (++presses > MOST_KEYS_A_MOVE) {
      strcpy(shared->exception, "it waits for the keyboard, and nobody types here");
      abort();
    }
    setg(&key, &key, &key + 1);
    return key;
  }
} keyboard;

// Before the user's globals are made: nothing that they print or read may touch the real streams.
__attribute__((constructor(101))) void setStreamsAside() {
  input = fcntl(0, F_DUPFD_CLOEXEC, 3);
  output = fcntl(1, F_DUPFD_CLOEXEC, 3);
  int ends[2];
  if (pipe(ends) != 0) _exit(1);
  // What does not fit in the pipe is dropped.
  for (int end : ends) fcntl(end, F_SETFL, O_NONBLOCK);
  printed = ends[0];
  dup2(open("/dev/null", O_RDONLY), 0);
  dup2(ends[1], 1);
  dup2(ends[1], 2);
  setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

// The next line, which stays unread. Null when robotwar has finished.
const char* peekLine() {
  while (!memchr(shared->input + shared->start, '\n', shared->end - shared->start)) {
    memmove(shared->input, shared->input + shared->start, shared->end -= shared->start);
    shared->start = 0;
    ssize_t count = read(input, shared->input + shared->end, sizeof shared->input - 1 - shared->end);
    if (count > 0) shared->end += count;
    else if (count == 0 || errno != EINTR) return shared->inputHasEnded = true, nullptr;
  }
  return shared->input + shared->start;
}

void skipLine() {
  while (shared->input[shared->start++] != '\n') {}
}

// Each line has a space in front, which keeps a printed brace from being read as a message.
std::string takePrinted() {
  std::cout.clear();
  std::cerr.clear();
  std::cout.flush();
  fflush(stdout);
  std::string lines;
  static char chunk[4096];
  for (ssize_t count; (count = read(printed, chunk, sizeof chunk)) > 0;) {
    for (ssize_t i = 0; i < count && lines.size() < MOST_PRINTED; i++) {
      if (lines.empty() || lines.back() == '\n') lines += ' ';
      lines += chunk[i];
    }
  }
  return lines.empty() ? lines : lines + '\n';
}

// A message that may wait leaves with the next, unless something has been printed.
void send(const std::string& message, bool mayWait = false) {
  std::string text = takePrinted();
  std::string lines = shared->unsent + text + message + '\n';
  shared->unsent[0] = 0;
  if (mayWait && text.empty() && lines.size() < sizeof shared->unsent) {
    strcpy(shared->unsent, lines.c_str());
    return;
  }
  for (size_t sent = 0; sent < lines.size();) {
    ssize_t count = write(output, lines.data() + sent, lines.size() - sent);
    if (count > 0) sent += count;
    else if (errno != EINTR) _exit(1);
  }
}

void answer(int senses, int ahead, std::chrono::steady_clock::time_point due) {
  for (;;) {
    trail.sense(senses);
    keyboard.presses = 0;
    int action = robotwar_process(senses);
    if (action < 0 || action > 5) return send("{\"error\":\"it returned a value that is not an Action\"}");
    senses = trail.act(action);
    std::string start = std::string("{\"action\":\"") + ACTIONS[action];
    if (ahead-- == 0 || senses == trail.UNKNOWN) return send(start + "\"}");
    send(start + "\",\"more\":true}", std::chrono::steady_clock::now() < due);
  }
}

void playWorld() {
  bool hasBegun = false, isNewTry = false;
  for (const char* line; (line = peekLine()) && !(hasBegun && *line == 'w');) {
    char kind = *line, *rest;
    long first = kind == 'i' ? 0 : strtol(line + 1, &rest, 10);
    int ahead = kind == 'p' ? atoi(rest) : 0;
    skipLine();
    hasBegun = true;
    if (kind == 'w') robotwar_seed(first);
    if (kind == 'i') isNewTry = true;
    if (kind != 'p' && kind != 'g') continue;
    shared->owesAnswer = true;
    auto due = std::chrono::steady_clock::now() + TIME_TO_HOLD;
    if (isNewTry) trail = {}, robotwar_begin_try();
    isNewTry = false;
    if (kind == 'p') answer(first, ahead, due);
    else robotwar_game_over(first), send("{}");
    shared->owesAnswer = false;
  }
  robotwar_end_world();
  // Files that the agent has written to.
  fflush(nullptr);
}

void playWorlds() {
  snapshot.take();
  do {
    playWorld();
    takePrinted();
  } while (!shared->inputHasEnded && snapshot.restore());
}

void noteCrash(int signal) {
  shared->depth = backtrace(shared->stack, DEEPEST_STACK);
  raise(signal);
}

// An exception that nothing catches has not unwound the stack, so the abort shows who threw it.
void noteException() {
  if (const std::type_info* type = abi::__cxa_current_exception_type()) {
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    std::string text = std::string("it threw ") + (name ? name : type->name());
    try {
      throw;
    } catch (const std::exception& error) {
      text += std::string(": ") + error.what();
    } catch (const std::string& error) {
      text = "it threw " + error;
    } catch (const char* error) {
      text = std::string("it threw ") + error;
    } catch (...) {
    }
    snprintf(shared->exception, sizeof shared->exception, "%s", text.c_str());
  }
  abort();
}

void watchForCrashes() {
  // A stack of its own, since the agent's may have overflowed.
  static char room[1 << 16];
  stack_t stack = {};
  stack.ss_sp = room;
  stack.ss_size = sizeof room;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = noteCrash;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) sigaction(signal, &action, nullptr);
  std::set_terminate(noteException);
  // Its first call loads a library, which a signal handler must not.
  backtrace(shared->stack, 1);
}

void reportCrash(int status) {
  std::string cause = shared->exception;
  if (cause.empty() && WIFSIGNALED(status)) cause = std::string("it crashed: ") + strsignal(WTERMSIG(status));
  if (cause.empty()) cause = "it called exit(" + std::to_string(WEXITSTATUS(status)) + ")";
  std::string message = "{\"error\":\"";
  for (unsigned char letter : cause) {
    if (letter == '"' || letter == '\\') message += '\\';
    message += letter < ' ' ? ' ' : letter;
  }
  message += '"';
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ) message += ",\"cannotRun\":true";
  message += ",\"stack\":[";
  for (int i = 0; i < shared->depth; i++) {
    // A return address is just past its call.
    message += (i ? "," : "") + std::to_string(reinterpret_cast<uintptr_t>(shared->stack[i]) - 1);
  }
  send(message + "]}");
}

}  // namespace

// Its argument is its first message.
int main(int, char** arguments) {
  void* memory = mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (memory == MAP_FAILED) return 1;
  shared = static_cast<Shared*>(memory);
  watchForCrashes();
  std::cin.rdbuf(&keyboard);
  send(arguments[1]);
  while (!shared->inputHasEnded && peekLine()) {
    shared->owesAnswer = false;
    shared->exception[0] = shared->depth = 0;
    pid_t world = fork();
    if (world < 0) _exit(1);
    if (world == 0) playWorlds(), _exit(0);
    int status = 0;
    while (waitpid(world, &status, 0) < 0 && errno == EINTR) {}
    if (shared->owesAnswer) reportCrash(status);
    else takePrinted();
  }
  _exit(0);
}
