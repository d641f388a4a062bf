// The exported classes, as the first message describes them.
#pragma once

#include <list>

#include "robotwar.h"
#include "robotwar_faults.h"

namespace robotwar::types {

inline std::list<RobotType>& exported() {
  static std::list<RobotType> all;
  return all;
}

// Nearest first, and a shared ancestor after all its heirs. C++ cannot list a class's parents, but
// g++ and clang++ both lay out a type_info as section 2.9.5 of the Itanium C++ ABI says.
inline void addAncestors(const std::type_info& type, std::list<const std::type_info*>& all) {
  struct Parent { const std::type_info* type; std::intptr_t offsetAndFlags; };
  struct WithMany { const void *table, *name; unsigned flags, count; };
  const auto* many = reinterpret_cast<const WithMany*>(&type);
  const bool hasOne = std::strstr(typeid(type).name(), "__si_class");
  const unsigned count = std::strstr(typeid(type).name(), "__vmi_class") ? many->count : hasOne;
  // An only parent follows the name.
  const void* first = hasOne ? static_cast<const void*>(&many->flags) : many + 1;
  const auto* parents = static_cast<const Parent*>(first);
  for (const Parent* parent = parents; parent < parents + count; parent++) {
    all.remove(parent->type);
    all.push_back(parent->type);
    addAncestors(*parent->type, all);
  }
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
  std::list<const std::type_info*> family;
  addAncestors(*type.identity, family);
  for (const auto* each : family) ancestors.item(json::quoted(nameOf(*each)));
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
