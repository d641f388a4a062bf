// Robot War in C++: the classes that a robot inherits from.
//
//   Robot
//   |- SeeingRobot    onLook()   look()
//   |- SteppingRobot  onStep()   stepOn()
//   |- MovingRobot    onMove()   move()
//   |- ShootingRobot  onFire()   fire()
//   `- ThinkingRobot  onThink()            the 2025 edition; see GenericRobot below
//
// Inherit the abilities that you want and override their pure virtual methods, or inherit one of
// the assignment's seven types, such as RoboCop. Write ROBOTWAR_EXPORT(YourClass); after the class.
// An action that breaks a rule is a fault, which ends the turn.
//
// robotwar compiles your file itself: it supplies main(), and the functions that are only declared
// here. Try it with:  robotwar tournament Mine.cpp RoboCop

// This copy is for you and your editor: robotwar builds with its own.
#if !defined(ROBOTWAR_OWN_COPY) && __has_include(<robotwar_json.h>)
#define ROBOTWAR_OWN_COPY
#include <robotwar.h>
#elif !defined(ROBOTWAR_H)
#define ROBOTWAR_H

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <type_traits>
#include <typeinfo>
#include <vector>

namespace robotwar {

// ---- Cells -------------------------------------------------------------------------------------

/// A cell, counted from the robot: dx to the right and dy down.
struct Offset {
  int dx;
  int dy;
  Offset(int right = 0, int down = 0) : dx(right), dy(down) {}
};

inline bool operator==(Offset a, Offset b) { return a.dx == b.dx && a.dy == b.dy; }
inline bool operator!=(Offset a, Offset b) { return !(a == b); }

struct SeenCell : Offset {
  bool inField = false;  ///< False for a wall too.
  bool enemy = false;
  bool isFriend = false;  ///< Whether a teammate is on it.
};

struct RadioMessage {
  std::string from;  ///< The sender's name.
  std::vector<double> data;
};

struct KnownEnemy : Offset {
  bool tracked = false;  ///< Whether it carries one of this robot's trackers.
};

/// What one look showed. Offsets count from where the robot stood when it looked.
struct View {
  std::vector<SeenCell> cells;    ///< All nine, row by row.
  std::vector<SeenCell> enemies;  ///< Those with an enemy on them.
  std::vector<SeenCell> free;     ///< The empty ones in the field.
};

/// The eight cells around a robot, clockwise, starting with up.
const std::vector<Offset> NEIGHBOURS = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                        {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

/// How many moves away a cell is. A diagonal move counts as one.
inline int movesTo(Offset cell) { return std::max(std::abs(cell.dx), std::abs(cell.dy)); }

/// Every offset at a city-block distance from 1 to `distance`, row by row.
std::vector<Offset> offsetsWithin(int distance);

/// The line that calls an action, for the message of a fault. The compiler fills it in.
struct Line {
  const char* file;
  int number;
  static Line here(const char* path = __builtin_FILE(), int line = __builtin_LINE()) {
    return {path, line};
  }
};

// ---- Robot and its abilities -------------------------------------------------------------------

/// What every robot is and knows. One object lasts through re-entries, until it becomes another
/// type. The abilities inherit it virtually, so a robot that has several is still one Robot.
class Robot {
 public:
  virtual ~Robot() = default;

  std::string name() const;
  int x() const;  ///< Its column, from 0 at the left.
  int y() const;  ///< Its row, from 0 at the top.
  int lives() const;
  int kills() const;  ///< Tells at once whether a shot hit.
  int step() const;   ///< The current step, from 1.
  int width() const;  ///< Of the field.
  int height() const;

  /// Whether the cell dx, dy from the robot is in the field, and is not a wall.
  bool inField(int dx, int dy) const {
    return x() + dx >= 0 && x() + dx < width() && y() + dy >= 0 && y() + dy < height() &&
           !isWall(dx, dy);
  }

  bool isWall(int dx, int dy) const;

  /// Whether it can see and shoot that cell, with no wall in the way.
  bool hasLineTo(int dx, int dy) const;

  /// Gives its teammates up to 16 numbers by radio. Up to four times a turn.
  void send(const std::vector<double>& data, Line = Line::here());

  /// What its teammates have sent since its last turn, oldest first.
  std::vector<RadioMessage> messages() const;

  /// Puts a line of text in the log and the viewers. So do cout and printf.
  void say(const std::string& text, Line = Line::here());

  /// Marks the cell x, y of the field, for the viewers.
  void draw(int x, int y, const std::string& text, const std::string& colour = "") const;

  /// A number from 0 to count - 1. It draws on rand(), which the battle's seed decides.
  virtual int randomBelow(int count);

  /// One of the items, each equally likely.
  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[randomBelow(static_cast<int>(items.size()))];
  }
};

class SeeingRobot : public virtual Robot {
 public:
  /// The first part of a turn.
  virtual void onLook() = 0;

  /// Shows the 3 x 3 cells centred dx, dy from the robot. Once a turn.
  const View& look(int dx, int dy, Line = Line::here());

  /// What this turn's look showed; empty before it.
  const View& view() const;
};

class SteppingRobot : public virtual Robot {
 public:
  /// The second part of a turn. If the robot steps, that is its move and onMove() is skipped.
  virtual void onStep() = 0;

  /// Moves to a neighbouring cell, and destroys the enemy on it if there is one.
  void stepOn(int dx, int dy, Line = Line::here());
};

class MovingRobot : public virtual Robot {
 public:
  /// The third part of a turn.
  virtual void onMove() = 0;

  /// Moves to a free one of the eight neighbouring cells. Once a turn.
  void move(int dx, int dy, Line = Line::here());
};

/// A range is a city-block distance, or one of these.
enum : int { AT_NEIGHBOURS = -1, ANYWHERE = -2 };

struct Weapon {
  int shots;  ///< In a turn.
  int range;
};

class ShootingRobot : public virtual Robot {
 public:
  /// The limits that the engine holds this type to. Declare your own to change them.
  static Weapon weapon() { return {1, AT_NEIGHBOURS}; }

  /// The last part of a turn.
  virtual void onFire() = 0;

  /// Shoots at whatever is on the cell dx, dy from the robot. A shot off the field is wasted.
  void fire(int dx, int dy, Line = Line::here());

  /// Whether its weapon reaches that cell.
  bool inRange(int dx, int dy) const;
};

// ---- The assignment's seven types --------------------------------------------------------------
//
//   Seeing, Moving, Shooting    Seeing, Stepping, Moving          Shooting
//              |                           |               ,---------+---------.
//           RoboCop                   Terminator       RoboTank   Madbot   BlueThunder
//              `-------------.-------------^-----.---------'
//                    TerminatorRoboCop     UltimateRobot
//
// They play as the engine's own do. Their comments name what those become at three kills. Your own
// class changes its type only if you ask for that: see ROBOTWAR_EXPORT below.

// robotwar leaves this part out for a file that has its own classes of these names.
#ifndef ROBOTWAR_WITHOUT_TYPES

/// How many of its weapon's shots the robot has not fired in this turn.
int shotsLeft(const ShootingRobot& robot);

/// Fires each of those at a cell of the field in its range, all of which are equally likely.
void fireAtRandom(ShootingRobot& robot, Line = Line::here());

/// Walks at random, and fires three random shots up to ten cells away. Becomes a TerminatorRoboCop.
class RoboCop : public virtual SeeingRobot,
                public virtual MovingRobot,
                public virtual ShootingRobot {
 public:
  static Weapon weapon() { return {3, 10}; }

  void onLook() override { look(0, 0); }

  void onMove() override {
    if (view().free.empty()) return;
    Offset cell = pick(view().free);
    move(cell.dx, cell.dy);
  }

  void onFire() override { fireAtRandom(*this); }
};

/// Steps on an enemy next to it, or else walks at random. Becomes a TerminatorRoboCop.
class Terminator : public virtual SeeingRobot,
                   public virtual SteppingRobot,
                   public virtual MovingRobot {
 public:
  void onLook() override { look(0, 0); }

  void onStep() override {
    if (view().enemies.empty()) return;
    Offset enemy = pick(view().enemies);
    stepOn(enemy.dx, enemy.dy);
  }

  void onMove() override {
    if (view().free.empty()) return;
    Offset cell = pick(view().free);
    move(cell.dx, cell.dy);
  }
};

/// Steps as a Terminator and shoots as a RoboCop. Becomes an UltimateRobot.
///
/// This is a diamond: both parents are a SeeingRobot and a MovingRobot. They inherit those
/// virtually, so this class has one of each. Without `virtual`, look() would be ambiguous.
class TerminatorRoboCop : public Terminator, public RoboCop {
 public:
  // Both parents override these two, so C++ makes this class choose.
  void onLook() override { Terminator::onLook(); }
  void onMove() override { Terminator::onMove(); }
};

/// Stands still and fires at its neighbours in turn: clockwise, starting with up. Becomes a Madbot.
class BlueThunder : public virtual ShootingRobot {
 public:
  void onFire() override {
    for (int shots = shotsLeft(*this); shots > 0; shots--) {
      Offset cell = NEIGHBOURS[aim];
      aim = (aim + 1) % NEIGHBOURS.size();
      if (inRange(cell.dx, cell.dy)) fire(cell.dx, cell.dy);
    }
  }

 private:
  std::size_t aim = 0;
};

/// Stands still and fires at a random neighbour. Becomes a RoboTank.
class Madbot : public virtual ShootingRobot {
 public:
  void onFire() override { fireAtRandom(*this); }
};

/// Stands still and fires at a random cell anywhere on the field. Becomes an UltimateRobot.
class RoboTank : public virtual ShootingRobot {
 public:
  static Weapon weapon() { return {1, ANYWHERE}; }

  void onFire() override { fireAtRandom(*this); }
};

/// Steps as a Terminator, and fires as a RoboTank three times a turn.
///
/// Its parents share only Robot, and no method comes from both, so there is nothing to choose.
class UltimateRobot : public Terminator, public RoboTank {
 public:
  static Weapon weapon() { return {3, ANYWHERE}; }
};

#endif

// ---- The 2025 edition: upgrades ----------------------------------------------------------------

/// What a robot holds, one to an area. An upgrade extends the class of its area, and overrides
/// what it changes. Exported, it is also a type: a GenericRobot that starts with it.
class RobotUpgrade {
 public:
  virtual ~RobotUpgrade() = default;
};

class MovingUpgrade : public RobotUpgrade {
 public:
  virtual int hides() const { return 0; }  ///< Uses of hide(), up to 10.
  virtual int jumps() const { return 0; }  ///< Uses of jump(), up to 10.
  virtual int dodge() const { return 0; }  ///< The percentage of hits escaped, up to 50.
};

class ShootingUpgrade : public RobotUpgrade {
 public:
  virtual int shells() const { return 10; }            ///< In place of those left, up to 100.
  virtual int range() const { return AT_NEIGHBOURS; }  ///< Or a distance, up to 10.
  virtual int accuracy() const { return 70; }          ///< The percentage of shots that hit.
  virtual int burst() const { return 1; }              ///< The shots of one shell, up to 5.
};

class SeeingUpgrade : public RobotUpgrade {
 public:
  virtual int reach() const { return 1; }     ///< How far away a look may be centred, up to 10.
  virtual int scouts() const { return 0; }    ///< Uses of scout(), up to 10.
  virtual int trackers() const { return 0; }  ///< Uses of track(), up to 10.
};

// The assignment's seven, which a kill offers.
struct HideBot       : MovingUpgrade   { int hides()    const override { return 3; } };
struct JumpBot       : MovingUpgrade   { int jumps()    const override { return 3; } };
struct LongShotBot   : ShootingUpgrade { int range()    const override { return 3; } };
struct SemiAutoBot   : ShootingUpgrade { int burst()    const override { return 3; } };
struct ThirtyShotBot : ShootingUpgrade { int shells()   const override { return 30; } };
struct ScoutBot      : SeeingUpgrade   { int scouts()   const override { return 3; } };
struct TrackBot      : SeeingUpgrade   { int trackers() const override { return 3; } };

// Examples of your own. A robot can start with one, but no kill offers them.
struct DodgeBot : MovingUpgrade {
  int dodge() const override { return 30; }
};

struct MarksmanBot : ShootingUpgrade {
  int accuracy() const override { return 100; }
  int shells() const override { return 5; }
};

struct PeriscopeBot : SeeingUpgrade {
  int reach() const override { return 3; }
  int scouts() const override { return 1; }
};

using Upgrades = std::vector<std::shared_ptr<const RobotUpgrade>>;

/// A list such as upgrades<HideBot, ScoutBot>().
template <class... Each>
Upgrades upgrades() {
  return {std::make_shared<Each>()...};
}

// ---- The 2025 edition: robots ------------------------------------------------------------------

/// A robot that thinks plays by the 2025 edition: in any order, with short sight and few shells.
class ThinkingRobot : public virtual Robot {
 public:
  /// The upgrades of its first life. Declare your own to start with some.
  static Upgrades startsWith() { return upgrades<>(); }

  /// The whole turn.
  virtual void onThink() = 0;

  /// After a turn with a kill: one of the upgrades of the areas in which it has none.
  virtual std::string chooseUpgrade(const std::vector<std::string>& offered) {
    return pick(offered);
  }
};

enum class Use { hide, jump, scout, track };

/// The four abilities of the 2025 edition, and what its upgrades add to them. It has no strategy.
class EquippedRobot : public virtual ThinkingRobot,
                      public virtual SeeingRobot,
                      public virtual ShootingRobot,
                      public virtual MovingRobot {
 public:
  /// Each shot costs one. A robot that ends its turn with none destroys itself.
  int shells() const;

  /// The names of its upgrades. It loses them with a life.
  std::vector<std::string> heldUpgrades() const;

  /// The enemies that it saw in this turn or tracks, counted from where it stands now.
  std::vector<KnownEnemy> knownEnemies() const;

  /// The neighbouring cells that it saw in this turn, and that are free now.
  std::vector<Offset> freeNeighbours() const;

  /// How often it can still do this: 0 without the upgrade.
  int usesLeft(Use use) const;

  /// In place of a move: it cannot be hit until its next turn, though it is still seen.
  void hide(Line = Line::here());

  /// In place of a move: goes to any cell of the field. If that is taken, it stays.
  void jump(int dx, int dy, Line = Line::here());

  /// In place of a look: a look around itself, whose enemies are all those on the field.
  const View& scout(Line = Line::here());

  /// Plants a tracker on an enemy that it saw in this turn. Once a turn.
  void track(int dx, int dy, Line = Line::here());
};

/// Everyone's start in the 2025 edition. It plays plainly, so that you can read it and beat it.
class GenericRobot : public EquippedRobot {
 public:
  void onThink() override {
    onLook();
    onFire();
    onMove();
  }

  /// Scouts if it can, and tracks a neighbour if it can.
  void onLook() override {
    if (usesLeft(Use::scout) > 0) scout();
    else look(0, 0);
    std::vector<Offset> untracked;
    for (KnownEnemy enemy : knownEnemies()) {
      if (!enemy.tracked && movesTo(enemy) == 1) untracked.push_back(enemy);
    }
    if (untracked.empty() || usesLeft(Use::track) == 0) return;
    Offset target = pick(untracked);
    track(target.dx, target.dy);
  }

  /// Fires at a random known enemy in range.
  void onFire() override {
    std::vector<Offset> targets;
    for (KnownEnemy enemy : knownEnemies()) {
      if (inRange(enemy.dx, enemy.dy)) targets.push_back(enemy);
    }
    if (targets.empty()) return;
    Offset target = pick(targets);
    fire(target.dx, target.dy);
  }

  /// Closes in on a distant enemy, and gets away from one next to it.
  void onMove() override {
    std::vector<Offset> nearest = nearestEnemies();
    if (nearest.empty()) wander();
    else if (movesTo(nearest[0]) > 1) approach(pick(nearest));
    else if (usesLeft(Use::hide) > 0) hide();
    else if (usesLeft(Use::jump) > 0) jumpAnywhere();
    else wander();
  }

 protected:
  std::vector<Offset> nearestEnemies() const {
    std::vector<Offset> nearest;
    for (KnownEnemy enemy : knownEnemies()) {
      if (!nearest.empty() && movesTo(enemy) < movesTo(nearest[0])) nearest.clear();
      if (nearest.empty() || movesTo(enemy) == movesTo(nearest[0])) nearest.push_back(enemy);
    }
    return nearest;
  }

  void wander() {
    if (freeNeighbours().empty()) return;
    Offset cell = pick(freeNeighbours());
    move(cell.dx, cell.dy);
  }

  void approach(Offset enemy) {
    Offset towards((enemy.dx > 0) - (enemy.dx < 0), (enemy.dy > 0) - (enemy.dy < 0));
    for (Offset cell : freeNeighbours()) {
      if (cell == towards) move(cell.dx, cell.dy);
    }
  }

  void jumpAnywhere() {
    Offset cell;
    while (cell == Offset(0, 0) || isWall(cell.dx, cell.dy)) {
      cell.dx = randomBelow(width()) - x();
      cell.dy = randomBelow(height()) - y();
    }
    jump(cell.dx, cell.dy);
  }
};

// ---- Making a class a type that scenarios and tournaments can name -----------------------------

/// ROBOTWAR_EXPORT(Mine);
/// ROBOTWAR_EXPORT(Mine).upgradesTo("RoboTank");  at three kills, in the first edition
#define ROBOTWAR_EXPORT(Class) \
  ROBOTWAR_CHECK_BUILD         \
  robotwar::RobotType& robotwarTypeOf##Class = robotwar::RobotType::add<Class>(#Class)

// You need nothing from here on.

// A build by hand cannot link, so it is stopped with advice. Unlike #error, the assembler's .error
// does not disturb an editor or `g++ -fsyntax-only`.
#ifdef ROBOTWAR_OWN_COPY
#define ROBOTWAR_CHECK_BUILD
#else
#define ROBOTWAR_CHECK_BUILD                                                              \
  __asm__(".error \"Your code compiles, but a robot is no program of its own. robotwar " \
          "builds and runs it: try `robotwar tournament " __FILE__ " RoboCop`\"");
#endif

/// What the engine is told of a class.
struct RobotType {
  std::string name, upgrade;
  bool looks, steps, moves, shoots, thinks;
  Weapon weapon;
  Upgrades startsWith;
  const std::type_info* identity;
  Robot* (*create)();

  RobotType& upgradesTo(const std::string& type) {
    upgrade = type;
    return *this;
  }

  template <class Class>
  static RobotType& add(const char* className) {
    using Played = Choose<RobotUpgrade, Class, StartingWith<Class>, Class>;
    static_assert(std::is_convertible<Played*, Robot*>::value,
                  "a robot inherits its abilities publicly: class Mine : public MovingRobot");
    static_assert(!std::is_abstract<Played>::value,
                  "a robot overrides the method of each of its abilities: "
                  "onLook(), onStep(), onMove(), onFire() or onThink()");
    RobotType& type = addEmpty();
    type.name = className;
    type.looks = std::is_base_of<SeeingRobot, Played>::value;
    type.steps = std::is_base_of<SteppingRobot, Played>::value;
    type.moves = std::is_base_of<MovingRobot, Played>::value;
    type.shoots = std::is_base_of<ShootingRobot, Played>::value;
    type.thinks = std::is_base_of<ThinkingRobot, Played>::value;
    type.weapon = Choose<ShootingRobot, Played, Played, ShootingRobot>::weapon();
    type.startsWith = Choose<ThinkingRobot, Played, Played, ThinkingRobot>::startsWith();
    type.identity = &typeid(Class);
    type.create = []() -> Robot* { return new Played(); };
    return type;
  }

 private:
  template <class Base, class Class, class IfDerived, class Otherwise>
  using Choose =
      typename std::conditional<std::is_base_of<Base, Class>::value, IfDerived, Otherwise>::type;

  template <class Upgrade>
  struct StartingWith : GenericRobot {
    static Upgrades startsWith() { return upgrades<Upgrade>(); }
  };

  static RobotType& addEmpty();
};

}  // namespace robotwar

#endif
