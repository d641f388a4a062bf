// As much JSON as the protocol needs. The engine's lines are well formed, so nothing is checked.
#pragma once

#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

namespace robotwar::json {

struct Value {
  std::string key;           // Its name in the object that holds it.
  std::string text;          // Of a string.
  double number = 0;         // Also 1 for true.
  std::vector<Value> items;  // Of an array or object.

  // An empty value, if there is no such field.
  const Value& operator[](const char* name) const {
    static const Value missing{};
    for (const Value& item : items) {
      if (item.key == name) return item;
    }
    return missing;
  }

  template <class Convert>
  auto map(Convert convert) const {
    std::vector<decltype(convert(*this))> all;
    for (const Value& item : items) all.push_back(convert(item));
    return all;
  }
};

inline std::string readString(const char*& at) {
  std::string text;
  for (at++; *at != '"'; at++) {
    if (*at != '\\') {
      text += *at;
    } else if (*++at == 'u') {
      // JSON.stringify writes \u only for control characters and broken surrogates.
      const long code = std::strtol(std::string(at + 1, 4).c_str(), nullptr, 16);
      text += code < 0x80 ? static_cast<char>(code) : '?';
      at += 4;
    } else {
      const char* known = std::strchr("b\bf\fn\nr\rt\t", *at);
      text += known ? known[1] : *at;
    }
  }
  at++;
  return text;
}

inline Value read(const char*& at) {
  Value value;
  if (*at == '"') {
    value.text = readString(at);
  } else if (*at == '{' || *at == '[') {
    const bool isObject = *at++ == '{';
    for (; *at != '}' && *at != ']'; at += *at == ',') {
      std::string key = isObject ? readString(at) : "";
      value.items.push_back(read(at += isObject));
      value.items.back().key = std::move(key);
    }
    at++;
  } else {
    value.number = *at == 't' ? 1 : std::atof(at);
    at += std::strcspn(at, ",]}");
  }
  return value;
}

inline std::string quoted(const std::string& text) {
  const std::size_t longest = 1000;
  std::string written = "\"";
  for (const unsigned char each : text.substr(0, longest)) {
    const char* const digits = "0123456789abcdef";
    if (each >= ' ' && each != '"' && each != '\\') written += static_cast<char>(each);
    else written += std::string("\\u00") + digits[each / 16] + digits[each % 16];
  }
  return written + '"';
}

// An array or an object, as it is written.
class Writer {
 public:
  Writer& item(const std::string& json) {
    if (!written.empty()) written += ',';
    written += json;
    return *this;
  }

  Writer& field(const char* key, const std::string& json) { return item(quoted(key) + ':' + json); }
  Writer& text(const char* key, const std::string& value) { return field(key, quoted(value)); }
  Writer& number(const char* key, int value) { return field(key, std::to_string(value)); }
  Writer& flag(const char* key, bool value) { return field(key, value ? "true" : "false"); }

  std::string array() const { return '[' + written + ']'; }
  std::string object() const { return '{' + written + '}'; }

 private:
  std::string written;
};

}  // namespace robotwar::json
