// The classes that a class inherits from. C++ cannot list them, but g++ and clang++ both lay out
// a type_info as section 2.9.5 of the Itanium C++ ABI says.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <typeinfo>
#include <vector>

namespace robotwar::types {

using Classes = std::vector<const std::type_info*>;

inline Classes parentsOf(const std::type_info& type) {
  struct Parent { const std::type_info* type; std::intptr_t offsetAndFlags; };
  struct WithOne { const void *table, *name; const std::type_info* parent; };
  struct WithMany { const void *table, *name; unsigned flags, count; };
  const char* layout = typeid(type).name();
  if (std::strstr(layout, "__si_class")) return {reinterpret_cast<const WithOne&>(type).parent};
  if (!std::strstr(layout, "__vmi_class")) return {};
  const auto* many = reinterpret_cast<const WithMany*>(&type);
  const auto* listed = reinterpret_cast<const Parent*>(many + 1);
  Classes parents;
  for (unsigned index = 0; index < many->count; index++) parents.push_back(listed[index].type);
  return parents;
}

// Nearest first. A shared ancestor comes after all its heirs.
inline Classes ancestorsOf(const std::type_info& type) {
  Classes all;
  for (const std::type_info* parent : parentsOf(type)) {
    Classes line = ancestorsOf(*parent);
    line.insert(line.begin(), parent);
    for (const std::type_info* each : line) {
      all.erase(std::remove(all.begin(), all.end(), each), all.end());
      all.push_back(each);
    }
  }
  return all;
}

}  // namespace robotwar::types
