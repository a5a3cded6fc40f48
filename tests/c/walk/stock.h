#pragma once

#include <functional>

#include "c/walk/customs.h"
#include "c/walk/functions.h"
#include "support/folder.h"

namespace skulk::testing::walk {

using Bytes = std::vector<std::uint8_t>;

/// All that a walk has been given so far, and may use again.
struct Stock {
  explicit Stock(std::uint64_t seed) : random(seed) {
    for (const Walked& walked : walked_functions()) calls.emplace(walked.name, walked.call);
  }

  bool one_in(std::uint32_t count) { return random.below(count) == 0; }
  template <typename Items>
  auto any(const Items& items) {
    return items[random.below(c_api::count_of(items))];
  }
  template <typename Item>
  Item any(std::initializer_list<Item> items) {
    return items.begin()[random.below(c_api::count_of(items))];
  }

  skulk_vec3 point() { return {random.between(0.4, 9.6), random.between(0.4, 9.6), 0}; }
  double wild_number() {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
    return any({not_a_number, not_a_number, infinity, -infinity, 1e308, -1e308, 1e13, 3e11, -3e9, 0.0, -1.0, 1e-300});
  }

  Random random;
  const Declarations declared;
  const Customs customs;
  const Folder folder;
  std::map<std::string, Callable> calls;

  /// By type. The first of some are kept for the whole walk.
  std::map<std::string, std::vector<Word>> handles;
  std::map<std::string, std::size_t> kept;
  std::map<std::string, Word> last_destroyed;
  /// By the handle that gave them, and then by their parameter's name; all are also under their type's.
  std::map<Word, std::map<std::string, std::vector<Word>>> ids;
  std::map<Word, Bytes> snapshots;          ///< By the handle that they are of.
  std::map<std::string, Bytes> last_saved;  ///< By the kind of handle that is made from them, without "skulk_".
  std::map<std::pair<Word, skulk_agent>, skulk_pose> poses;
  skulk_pose last_pose{};
  std::function<void()> in_callback;
};

}  // namespace skulk::testing::walk
