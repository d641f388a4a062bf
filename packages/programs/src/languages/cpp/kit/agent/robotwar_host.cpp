// Plays the agent that an adapter gives it. See agent-dialects.ts for what it reads.
// A fork plays the worlds, so that a crash costs no restart. Each starts with fresh globals: the
// fork is put back as it was or, where that cannot be done, replaced.
#if defined(_WIN32) && !defined(__CYGWIN__)
#error an agent in C++ needs fork(), so on Windows run robotwar in WSL
#endif

#include <chrono>

#include "robotwar_faults.h"
#include "robotwar_snapshot.h"
#include "robotwar_splitmix.h"
#include "robotwar_trail.h"

// From the adapter for a course's interface, which is compiled with the user's file.
void robotwar_begin_try();
int robotwar_process(int senses);  // Takes bits, from stench to scream. Gives Holder's number, or -1.
void robotwar_game_over(int score);
void robotwar_end_world();

namespace {

using namespace robotwar;
using namespace robotwar::process;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds TIME_TO_HOLD{50};
constexpr int MOST_KEYS_A_MOVE = 1000;
const char* const ACTIONS[] = {"forward", "left", "right", "grab", "shoot", "climb"};

Trail trail;
Snapshot snapshot;
unsigned long long dice;

[[noreturn]] void abortFor(const std::string& cause) {
  snprintf(shared->fault, sizeof shared->fault, "%s", cause.c_str());
  abort();
}

// Whoever waits for Enter gets it. Whoever waits for anything else would wait for ever.
struct Keyboard : std::streambuf {
  char key = '\n';
  int presses = 0;

  int_type underflow() override {
    if (++presses > MOST_KEYS_A_MOVE) abortFor("it waits for the keyboard, and nobody types here");
    setg(&key, &key, &key + 1);
    return key;
  }
} keyboard;

// Runs before the user's static objects are made, which may print or read.
__attribute__((constructor(101))) void prepare() { setStreamsAside(); }

void answer(int senses, int ahead, Clock::time_point due) {
  for (;;) {
    trail.sense(senses);
    keyboard.presses = 0;
    int action = robotwar_process(senses);
    if (action < 0 || action > 5) return send("{\"error\":\"it returned a value that is not an Action\"}");
    senses = trail.act(action);
    std::string start = std::string("{\"action\":\"") + ACTIONS[action];
    if (ahead-- == 0 || senses == trail.UNKNOWN) return send(start + "\"}");
    send(start + "\",\"more\":true}", Clock::now() < due);
  }
}

void playWorld() {
  bool isNewTry = false;
  do {
    char kind = 0;
    long number = 0, ahead = 0;
    sscanf(receive().c_str(), "%c %ld %ld", &kind, &number, &ahead);
    if (kind == 'w') dice = number;
    if (kind == 'i') isNewTry = true;
    if (kind != 'p' && kind != 'g') continue;
    shared->owesAnswer = true;
    auto due = Clock::now() + TIME_TO_HOLD;
    if (isNewTry) trail = {}, robotwar_begin_try();
    isNewTry = false;
    if (kind == 'p') answer(number, ahead, due);
    else robotwar_game_over(number), send("{}");
    shared->owesAnswer = false;
  } while (peekLine()[0] != 'w' && !shared->inputHasEnded);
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

void reportCrash(int status) {
  std::string cause = shared->fault;
  if (cause.empty() && WIFSIGNALED(status)) cause = std::string("it crashed: ") + strsignal(WTERMSIG(status));
  if (cause.empty()) cause = "it called exit(" + std::to_string(WEXITSTATUS(status)) + ")";
  send(fault(cause).flag("cannotRun", WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ).object());
}

}  // namespace

// These replace the C library's, so that only the world's seed decides them.
unsigned robotwar_random() { return splitMix(dice); }
extern "C" int rand() noexcept(noexcept(rand())) { return robotwar_random() >> 1; }
extern "C" long random() noexcept(noexcept(random())) { return rand(); }
extern "C" void srand(unsigned) noexcept(noexcept(srand(0))) {}
extern "C" void srandom(unsigned) noexcept(noexcept(srandom(0))) {}

// Its argument is its first message.
int main(int, char** arguments) {
  onCrash([](int signal) { noteCalls(), raise(signal); });
  // An exception that nothing catches has not unwound the stack, so the abort shows who threw it.
  std::set_terminate([] { abortFor(std::current_exception() ? describeThrown("it threw ") : ""); });
  std::cin.rdbuf(&keyboard);
  send(arguments[1]);
  while (!peekLine().empty()) {
    shared->fault[0] = shared->depth = 0;
    const int status = playInCopy(playWorlds);
    if (shared->owesAnswer) reportCrash(status);
    else takePrinted();
  }
  _exit(0);
}
