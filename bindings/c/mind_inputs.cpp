#include "mind_inputs.h"

#include <cmath>
#include <limits>

namespace skulk::c {
namespace {

bool input_precedes(const skulk_input& first, const skulk_input& second) {
  return std::pair(first.concern, first.target) < std::pair(second.concern, second.target);
}

}  // namespace

bool has_finite_position(const Subject& subject) {
  return std::isfinite(subject.position.x) && std::isfinite(subject.position.y) && std::isfinite(subject.position.z);
}

MindInputs::MindInputs(const Vocabulary& vocabulary) {
  for (const Concern& concern : vocabulary.concerns)
    concerns_.push_back(concern.measure ? About::unserved : concern.describes.empty() ? About::self : About::target);
  for (const TargetKind& kind : vocabulary.targets) {
    kinds_.emplace_back();
    if (!kind.gather) kinds_.back().emplace();
  }
}

void MindInputs::set_inputs(std::span<const skulk_input> inputs) {
  unchecked_.assign(inputs.begin(), inputs.end());
  for (skulk_input& input : unchecked_) {
    if (input.concern >= concerns_.size() || concerns_[input.concern] == About::unserved)
      refuse(SKULK_REFUSED, "the vocabulary has no concern " + std::to_string(input.concern) + " that takes inputs");
    if (concerns_[input.concern] == About::self) input.target = 0;
  }
  std::sort(unchecked_.begin(), unchecked_.end(), input_precedes);
  const auto twin = std::adjacent_find(unchecked_.begin(), unchecked_.end(), std::not_fn(input_precedes));
  if (twin != unchecked_.end())
    refuse(SKULK_REFUSED, "the concern " + std::to_string(twin->concern) + " has two inputs for the target " +
                              std::to_string(twin->target));
  inputs_ = unchecked_;
}

void MindInputs::set_targets(std::uint32_t kind, std::span<const skulk_subject> targets) {
  if (kind >= kinds_.size() || !kinds_[kind])
    refuse(SKULK_REFUSED, "the vocabulary has no kind " + std::to_string(kind) + " whose targets can be set");
  for (const skulk_subject& target : targets)
    if (!has_finite_position(from_c(target)))
      refuse(SKULK_REFUSED, "the position of the target " + std::to_string(target.id) + " is not finite");
  kinds_[kind]->clear();
  for (const skulk_subject& target : targets) kinds_[kind]->push_back(from_c(target));
}

double MindInputs::measure(std::uint32_t concern, const Subject& target) const {
  const skulk_input wanted{concern, 0, concerns_[concern] == About::self ? 0 : target.id, 0};
  const auto found = std::lower_bound(inputs_.begin(), inputs_.end(), wanted, input_precedes);
  if (found == inputs_.end() || input_precedes(wanted, *found)) return std::numeric_limits<double>::quiet_NaN();
  return found->value;
}

void MindInputs::gather(std::uint32_t kind, std::vector<Subject>& targets) const {
  targets.insert(targets.end(), kinds_[kind]->begin(), kinds_[kind]->end());
}

}  // namespace skulk::c
