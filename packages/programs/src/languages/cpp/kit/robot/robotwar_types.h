// The exported classes, as the first message describes them.
#pragma once

#include <deque>

#include "robotwar.h"
#include "robotwar_ancestors.h"
#include "robotwar_faults.h"

namespace robotwar::types {

inline std::deque<RobotType>& exported() {
  static std::deque<RobotType> all;
  return all;
}

inline const RobotType& named(const std::string& name) {
  const auto hasName = [&](const RobotType& type) { return type.name == name; };
  return *std::find_if(exported().begin(), exported().end(), hasName);
}

inline std::string describeRange(int range) {
  if (range == AT_NEIGHBOURS) return json::quoted("neighbours");
  return range == ANYWHERE ? json::quoted("anywhere") : std::to_string(range);
}

inline std::string describe(const RobotUpgrade& upgrade) {
  json::Writer described, changes;
  const std::string name = nameOf(typeid(upgrade));
  described.text("name", name.substr(name.rfind(':') + 1));
  if (auto moving = dynamic_cast<const MovingUpgrade*>(&upgrade)) {
    described.text("area", "moving");
    changes.number("hides", moving->hides()).number("jumps", moving->jumps());
    changes.number("dodge", moving->dodge());
  } else if (auto shooting = dynamic_cast<const ShootingUpgrade*>(&upgrade)) {
    described.text("area", "shooting");
    changes.number("shells", shooting->shells()).field("range", describeRange(shooting->range()));
    changes.number("accuracy", shooting->accuracy()).number("burst", shooting->burst());
  } else if (auto seeing = dynamic_cast<const SeeingUpgrade*>(&upgrade)) {
    described.text("area", "seeing");
    changes.number("reach", seeing->reach()).number("scouts", seeing->scouts());
    changes.number("trackers", seeing->trackers());
  }
  return described.field("changes", changes.object()).object();
}

inline std::string describe(const RobotType& type) {
  json::Writer described, weapon, upgrades, ancestors;
  described.text("name", type.name).flag("looks", type.looks).flag("steps", type.steps);
  described.flag("moves", type.moves).flag("thinks", type.thinks);
  weapon.number("shots", type.weapon.shots).field("range", describeRange(type.weapon.range));
  if (type.shoots) described.field("weapon", weapon.object());
  if (!type.upgrade.empty()) described.text("upgrade", type.upgrade);
  for (const auto& upgrade : type.startsWith) upgrades.item(describe(*upgrade));
  for (const auto* each : ancestorsOf(*type.identity)) ancestors.item(json::quoted(nameOf(*each)));
  described.field("buildsOn", ancestors.array());
  return described.field("startsWith", upgrades.array()).object();
}

inline json::Writer introduction() {
  json::Writer hello, robots;
  for (const RobotType& type : exported()) robots.item(describe(type));
  hello.number("protocol", 1).field("robots", robots.array());
  if (exported().empty()) {
    hello.text("error", "it exports no robot: write ROBOTWAR_EXPORT(YourClass); after the class");
    hello.flag("noPlayer", true);
  }
  return hello;
}

}  // namespace robotwar::types
