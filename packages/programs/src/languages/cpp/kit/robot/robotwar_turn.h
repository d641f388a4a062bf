// One turn: it collects the actions, and waits for the engine only when the robot reads an outcome.
#pragma once

#include <utility>

#include "robotwar.h"
#include "robotwar_json.h"
#include "robotwar_process.h"

namespace robotwar {

// The engine has refused an action, or is about to. No std::exception, which a robot might catch.
struct TurnOver {};

// It stays unread. The process ends with its input.
inline json::Value nextMessage() {
  const std::string line = process::peekLine();
  if (line.empty()) std::exit(0);
  const char* at = line.c_str();
  return json::read(at);
}

inline Offset offsetOf(const json::Value& cell) { return Offset(cell["dx"].number, cell["dy"].number); }

inline SeenCell seenCellOf(const json::Value& cell) {
  return {offsetOf(cell), cell["inField"].number > 0, cell["enemy"].number > 0, cell["friend"].number > 0};
}

class Turn {
 public:
  View view;
  bool hasMoved = false;
  int shots = 0;

  explicit Turn(const json::Value& message) : opening(message) {
    learn(message);
    readView();
  }

  // For what no action changes.
  const json::Value& fixed(const char* name) const { return opening[name]; }

  const json::Value& outcome(const char* name) {
    catchUp();
    return state[name];
  }

  // Without teams a move succeeds or ends the turn, and needs no word from the engine.
  Offset position() {
    if (!isPositionKnown) catchUp();
    return place;
  }

  void act(const char* kind, Line line, json::Writer details = {}) {
    // More than any turn allows, so the engine will have refused one of them.
    const int most = 200;
    if (isOver || ++count > most) throw TurnOver();
    const std::string path = line.file, file = path.substr(path.find_last_of("/\\") + 1);
    const std::string at = file + ':' + std::to_string(line.number);
    actions.item(details.text("do", kind).text("at", at).object());
    if (std::strcmp(kind, "say") != 0 && std::strcmp(kind, "send") != 0) isCurrent = false;
  }

  void aim(const char* kind, int dx, int dy, Line line) {
    act(kind, line, json::Writer().number("dx", dx).number("dy", dy));
  }

  void walk(const char* kind, int dx, int dy, Line line) {
    aim(kind, dx, dy, line);
    hasMoved = true;
    place = {place.dx + dx, place.dy + dy};
    if (std::strcmp(kind, "move") != 0 || !opening["messages"].key.empty()) isPositionKnown = false;
  }

  // Kept apart from what is printed, whose lines count towards the limit of say().
  void draw(std::string mark) {
    std::replace(mark.begin(), mark.end(), '\n', ' ');
    if (marks.size() < MOST_DRAWN) marks += "@draw " + mark.substr(0, LONGEST_MARK) + '\n';
  }

  const View& awaitView() {
    catchUp();
    readView();
    return view;
  }

  // Sends the actions that the engine does not have yet, with the message's other fields.
  void send(json::Writer message) {
    process::send(std::exchange(marks, "") + message.field("actions", actions.array()).object());
    actions = {};
  }

 private:
  static constexpr std::size_t MOST_DRAWN = 100000, LONGEST_MARK = 90;
  std::string marks;
  const json::Value& opening;
  json::Value state;
  json::Writer actions;
  Offset place;
  int count = 0;
  bool isCurrent = true, isPositionKnown = true, isOver = false;

  void learn(json::Value message) {
    state = std::move(message);
    place = Offset(state["x"].number, state["y"].number);
    isOver = state["type"].text == "over";
    isCurrent = isPositionKnown = !isOver;
  }

  void catchUp() {
    if (!isCurrent && !isOver) {
      send(json::Writer().flag("wait", true));
      learn(nextMessage());
      process::receive();
    }
    if (isOver) throw TurnOver();
  }

  void readView() {
    view = {state["view"]["cells"].map(seenCellOf), state["view"]["enemies"].map(seenCellOf), {}};
    for (const SeenCell& cell : view.cells) {
      const bool isTaken = cell.enemy || cell.isFriend;
      if (cell.inField && !isTaken && cell != Offset(0, 0)) view.free.push_back(cell);
    }
  }
};

}  // namespace robotwar
