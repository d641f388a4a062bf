// Comes first in a program that names std::random_device, so that its numbers are seeded too.
#include <random>

unsigned robotwar_random();

namespace std {
struct robotwar_device {
  using result_type = unsigned;
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return ~0u; }
  robotwar_device(const string& = "") {}
  double entropy() const { return 0; }
  unsigned operator()() { return robotwar_random(); }
};
}  // namespace std

#define random_device robotwar_device
