#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pairing.h"

namespace skulk::c {

/// The numbers and targets that a host hands to one mind in batches, in place of callbacks.
class MindInputs {
 public:
  /// It serves those of the vocabulary's concerns and kinds of target that have no function.
  explicit MindInputs(const Vocabulary& vocabulary);

  /// After a refusal, nothing has changed.
  void set_inputs(std::span<const skulk_input> inputs);
  void set_targets(std::uint32_t kind, std::span<const skulk_subject> targets);

  /// Not a number if there is none.
  double measure(std::uint32_t concern, const Subject& target) const;
  void gather(std::uint32_t kind, std::vector<Subject>& targets) const;

 private:
  enum class About { unserved, self, target };

  std::vector<About> concerns_;
  std::vector<std::optional<std::vector<Subject>>> kinds_;
  std::vector<skulk_input> inputs_;  // By concern, and then by target.
  std::vector<skulk_input> unchecked_;
};

bool has_finite_position(const Subject& subject);

}  // namespace skulk::c
