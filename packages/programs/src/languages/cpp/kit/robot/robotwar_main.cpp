// Plays a robot that was written with robotwar.h, and defines what that header only declares.
#include <cmath>
#include <random>
#include <stdexcept>

#include "robotwar.h"
#include "robotwar_turn.h"
#include "robotwar_types.h"

namespace robotwar {
namespace {

// Plain pointers, since the user's static objects may be made before ours.
const json::Value* start;
const RobotType* playedType;
const std::vector<std::vector<char>>* wallRows;  // Empty for a row without a wall.
Turn* currentTurn;

std::mt19937& dice() {
  static std::mt19937 generator;
  return generator;
}

Turn& turn() {
  if (currentTurn == nullptr) throw std::logic_error("a robot can sense and act only in its turn");
  return *currentTurn;
}

const json::Value& startField(const char* name) {
  turn();
  return (*start)[name];
}

std::string textOf(const json::Value& value) { return value.text; }

}  // namespace

RobotType& RobotType::addEmpty() { return types::exported().emplace_back(); }

std::vector<Offset> offsetsWithin(int distance) {
  std::vector<Offset> offsets;
  for (int dy = -distance; dy <= distance; dy++) {
    const int reach = distance - std::abs(dy);
    for (int dx = -reach; dx <= reach; dx++) {
      if (dx != 0 || dy != 0) offsets.emplace_back(dx, dy);
    }
  }
  return offsets;
}

std::string Robot::name() const { return startField("name").text; }
int Robot::width() const { return startField("width").number; }
int Robot::height() const { return startField("height").number; }
int Robot::x() const { return turn().position().dx; }
int Robot::y() const { return turn().position().dy; }
int Robot::lives() const { return turn().fixed("lives").number; }
int Robot::step() const { return turn().fixed("step").number; }
int Robot::kills() const { return turn().outcome("kills").number; }

void Robot::say(const std::string& text, Line line) {
  turn().act("say", line, json::Writer().text("text", text));
}

void Robot::draw(int x, int y, const std::string& text, const std::string& colour) const {
  static const char* const watched = std::getenv("ROBOTWAR_WATCHED");
  if (!watched || !*watched || !currentTurn) return;
  turn().draw(std::to_string(x) + ' ' + std::to_string(y) + ' ' + colour + ' ' + text);
}

bool Robot::isWall(int dx, int dy) const {
  const std::size_t column = x() + dx, row = y() + dy;
  return row < wallRows->size() && column < (*wallRows)[row].size() && (*wallRows)[row][column];
}

// Follows the line from cell to cell, as the engine does.
bool Robot::hasLineTo(int dx, int dy) const {
  const int across = std::abs(dx), down = std::abs(dy);
  Offset cell;
  for (int lean = across - down; !wallRows->empty() && cell != Offset(dx, dy);) {
    const bool bySide = lean >= 0, byEnd = lean <= 0;
    cell = {cell.dx + bySide * (dx > 0 ? 1 : -1), cell.dy + byEnd * (dy > 0 ? 1 : -1)};
    lean += 2 * (byEnd * across - bySide * down);
    if (isWall(cell.dx, cell.dy)) return false;
  }
  return true;
}

void Robot::send(const std::vector<double>& data, Line line) {
  json::Writer numbers;
  for (double each : data) {
    char written[32];
    std::snprintf(written, sizeof written, "%.17g", each);
    // JSON has no infinity and no NaN.
    numbers.item(std::isfinite(each) ? written : "null");
  }
  turn().act("send", line, json::Writer().field("data", numbers.array()));
}

std::vector<RadioMessage> Robot::messages() const {
  return turn().fixed("messages").map([](const json::Value& sent) {
    return RadioMessage{sent["from"].text, sent["data"].map([](auto& each) { return each.number; })};
  });
}

int Robot::randomBelow(int count) {
  if (count < 1) throw std::range_error("there is nothing to choose from");
  return static_cast<int>(dice()() % static_cast<unsigned>(count));
}

const View& SeeingRobot::view() const { return turn().view; }

const View& SeeingRobot::look(int dx, int dy, Line line) {
  turn().aim("look", dx, dy, line);
  return turn().awaitView();
}

void SteppingRobot::stepOn(int dx, int dy, Line line) { turn().walk("stepOn", dx, dy, line); }
void MovingRobot::move(int dx, int dy, Line line) { turn().walk("move", dx, dy, line); }

void ShootingRobot::fire(int dx, int dy, Line line) {
  turn().aim("fire", dx, dy, line);
  turn().shots++;
}

bool ShootingRobot::inRange(int dx, int dy) const {
  const int upgraded = turn().fixed("range").number;
  const int range = upgraded > 0 ? upgraded : playedType->weapon.range;
  if (range == AT_NEIGHBOURS) return movesTo({dx, dy}) == 1;
  return (dx != 0 || dy != 0) && (range == ANYWHERE || std::abs(dx) + std::abs(dy) <= range);
}

int shotsLeft(const ShootingRobot&) { return playedType->weapon.shots - turn().shots; }

void fireAtRandom(ShootingRobot& robot, Line line) {
  // A longer range has too many cells to list, so any cell of the field is drawn.
  const int longestListed = 40;
  const int range = playedType->weapon.range;
  std::vector<Offset> cells;
  if (range == AT_NEIGHBOURS) cells = NEIGHBOURS;
  else if (range != ANYWHERE && range <= longestListed) cells = offsetsWithin(range);
  while (shotsLeft(robot) > 0) {
    const Offset cell = cells.empty() ? Offset{robot.randomBelow(robot.width()) - robot.x(),
                                               robot.randomBelow(robot.height()) - robot.y()}
                                      : robot.pick(cells);
    const bool isInside = robot.inField(cell.dx, cell.dy) || robot.isWall(cell.dx, cell.dy);
    if (isInside && robot.inRange(cell.dx, cell.dy)) robot.fire(cell.dx, cell.dy, line);
  }
}

int EquippedRobot::shells() const { return turn().outcome("shells").number; }

std::vector<std::string> EquippedRobot::heldUpgrades() const {
  return turn().fixed("heldUpgrades").map(textOf);
}

std::vector<Offset> EquippedRobot::freeNeighbours() const {
  return turn().outcome("freeNeighbours").map(offsetOf);
}

std::vector<KnownEnemy> EquippedRobot::knownEnemies() const {
  const auto enemyOf = [](auto& each) { return KnownEnemy{offsetOf(each), each["tracked"].number > 0}; };
  return turn().outcome("knownEnemies").map(enemyOf);
}

int EquippedRobot::usesLeft(Use use) const {
  const char* const names[] = {"hide", "jump", "scout", "track"};
  return turn().outcome("usesLeft")[names[static_cast<int>(use)]].number;
}

void EquippedRobot::hide(Line line) { turn().act("hide", line); }
void EquippedRobot::track(int dx, int dy, Line line) { turn().aim("track", dx, dy, line); }
void EquippedRobot::jump(int dx, int dy, Line line) { turn().walk("jump", dx, dy, line); }

const View& EquippedRobot::scout(Line line) {
  turn().act("scout", line);
  return turn().awaitView();
}

namespace {

const char* describeCrash(int signal) {
  if (signal == SIGFPE) return "it crashed: a division by zero (SIGFPE)";
  if (signal == SIGABRT) return "it crashed: abort(), a failed assert or a spoilt heap (SIGABRT)";
  if (signal == SIGSEGV) return "it crashed: a bad pointer or index, or endless recursion (SIGSEGV)";
  return "it crashed: a bad pointer, or a function that lacks its return";
}

[[noreturn]] void endWith(json::Writer report) {
  report.flag("crashed", true);
  if (currentTurn) currentTurn->send(report);
  else process::send(report.object());
  std::_Exit(1);
}

// Not safe in a handler, but if it fails the process dies by the signal, which is reported too.
void reportCrash(int signal) {
  noteCalls();
  endWith(fault(describeCrash(signal)));
}

// For an exception from a destructor, or from the making of a static object.
void reportUncaught() {
  if (!std::current_exception()) std::abort();
  endWith(fault(describeThrown()));
}

// Runs before the user's static objects are made, which may print or crash.
__attribute__((constructor(101))) void prepare() {
  process::setStreamsAside();
  onCrash(reportCrash);
  std::set_terminate(reportUncaught);
}

// As the engine does: each part of a turn closes those before it.
void playTurn(Robot& robot) {
  if (auto thinking = dynamic_cast<ThinkingRobot*>(&robot)) return thinking->onThink();
  const auto mayMove = [] { return !turn().hasMoved && turn().shots == 0; };
  if (auto seeing = dynamic_cast<SeeingRobot*>(&robot)) seeing->onLook();
  if (auto stepping = dynamic_cast<SteppingRobot*>(&robot); stepping && mayMove()) stepping->onStep();
  if (auto moving = dynamic_cast<MovingRobot*>(&robot); moving && mayMove()) moving->onMove();
  auto shooting = dynamic_cast<ShootingRobot*>(&robot);
  if (shooting && turn().shots < playedType->weapon.shots) shooting->onFire();
}

// Plays a turn or chooses an upgrade, and returns what the reply has besides actions.
json::Writer answer(const json::Value& message, std::unique_ptr<Robot>& robot) {
  try {
    if (!robot) robot.reset(playedType->create());
    if (message["type"].text == "choose") {
      auto& thinking = dynamic_cast<ThinkingRobot&>(*robot);
      return json::Writer().text("upgrade", thinking.chooseUpgrade(message["offered"].map(textOf)));
    }
    playTurn(*robot);
  } catch (const TurnOver&) {
    // The engine knows why.
  } catch (...) {
    return fault(describeThrown());
  }
  return {};
}

// The robot's own copy, so that it need not ask the engine about every cell.
std::vector<std::vector<char>> wallsIn(const json::Value& start) {
  std::vector<std::vector<char>> rows;
  for (const json::Value& wall : start["walls"].items) {
    rows.resize(start["height"].number);
    for (int y = wall["top"].number; y <= wall["bottom"].number; y++) {
      rows[y].resize(start["width"].number);
      std::fill(&rows[y][wall["left"].number], &rows[y][wall["right"].number] + 1, 1);
    }
  }
  return rows;
}

void playBattle() {
  json::Value started;
  std::vector<std::vector<char>> rows;
  std::unique_ptr<Robot> robot;
  for (;;) {
    const json::Value message = nextMessage();
    if (start && message["newBattle"].number) {
      // The next copy starts with this message.
      process::shared->owesAnswer = true;
      std::fflush(nullptr);
      std::_Exit(0);
    }
    process::receive();
    if (message["type"].text == "start") {
      start = &(started = message);
      wallRows = &(rows = wallsIn(message));
      for (const RobotType& type : types::exported()) {
        if (type.name == message["robot"].text) playedType = &type;
      }
      dice().seed(static_cast<unsigned>(message["seed"].number));
      robot.reset();
      continue;
    }
    Turn thisTurn(message);
    currentTurn = &thisTurn;
    thisTurn.send(answer(message, robot));
    currentTurn = nullptr;
  }
}

}  // namespace
}  // namespace robotwar

// These replace the C library's, so that a battle repeats even after srand(time(0)).
extern "C" int rand() noexcept(noexcept(rand())) {
  return static_cast<int>(robotwar::dice()() & RAND_MAX);
}

extern "C" void srand(unsigned) noexcept(noexcept(srand(0))) {}

unsigned robotwar_random() { return robotwar::dice()(); }

// Stands in front of the runtime's own, since by the time of a catch the calls are gone.
// From glibc 2.34 on, dlsym needs no library of its own. Elsewhere an exception has no line.
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
#include <dlfcn.h>

void throwNoted(void*, void*, void (*)(void*)) __asm__("__cxa_throw") __attribute__((weak));

void throwNoted(void* exception, void* type, void (*destroy)(void*)) {
  static const auto real = reinterpret_cast<decltype(&throwNoted)>(dlsym(RTLD_NEXT, "__cxa_throw"));
  robotwar::noteCalls();
  real(exception, type, destroy);
}
#endif

int main() {
  using namespace robotwar;
#ifdef _WIN32
  // There is no fork(), so the engine starts the program again for each battle.
  process::send(types::introduction().flag("oneBattle", true).object());
  playBattle();
#else
  process::send(types::introduction().object());
  int status;
  do status = process::playInCopy(playBattle);
  while (process::shared->owesAnswer);
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ)
    endWith(fault("it wrote a file that is too large").flag("cannotRun", true));
  if (WIFSIGNALED(status)) std::signal(WTERMSIG(status), SIG_DFL), std::raise(WTERMSIG(status));
  std::_Exit(WEXITSTATUS(status));
#endif
}
