#include "director/minds/host_answers.h"

#include <limits>

#include "core/random.h"

namespace skulk {
namespace {

/// It is nearly always the very next. But a mind that explains itself asks more than one that does not.
template <typename Answer, typename Fits>
const Answer* next_answer(const std::vector<Answer>& answers, std::size_t& next, const Fits& fits) {
  for (std::size_t passed = 0; passed < answers.size(); ++passed) {
    const std::size_t at = (next + passed) % answers.size();
    if (!fits(answers[at])) continue;
    next = at + 1;
    return &answers[at];
  }
  return nullptr;
}

}  // namespace

void HostAnswers::reset(Mode mode) {
  mode_ = mode;
  measures_.clear();
  gatherings_.clear();
  next_measure_ = next_gathering_ = 0;
}

double HostAnswers::measure(Index number, const Concern& concern, const Subject& self, const Subject& target) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();  // It scores 0 on any curve.
  if (mode_ == Mode::asking) return concern.measure ? concern.measure(self, target) : unknown;
  const std::uint64_t about = scrambled(target.id) ^ target.index;
  if (mode_ == Mode::keeping) {
    if (!concern.measure) return unknown;
    const double value = concern.measure(self, target);
    measures_.push_back({number, about, value});
    return value;
  }
  const Measure* kept = next_answer(measures_, next_measure_,
                                    [&](const Measure& one) { return one.number == number && one.target == about; });
  return kept == nullptr ? unknown : kept->value;
}

void HostAnswers::gather(Index number, const TargetKind& kind, const Subject& self, std::vector<Subject>& targets) {
  if (mode_ == Mode::giving) {
    const auto fits = [&](const Gathering& one) { return one.number == number; };
    if (const Gathering* kept = next_answer(gatherings_, next_gathering_, fits)) targets = kept->targets;
    return;
  }
  if (!kind.gather) return;
  kind.gather(self, targets);
  if (mode_ == Mode::keeping) gatherings_.push_back({number, targets});
}

void HostAnswers::transfer(Archive& archive) {
  if (archive.reading()) reset(Mode::giving);
  archive.list(measures_, [&](Measure& one) {
    archive.compact(one.number);
    archive.fields(one.target, one.value);
  });
  archive.list(gatherings_, [&](Gathering& one) {
    archive.compact(one.number);
    archive.list(one.targets, [&](Subject& target) {
      std::uint64_t index = target.index;
      archive.fields(target.id, target.position, index);
      target.index = static_cast<std::size_t>(index);
    });
  });
}

}  // namespace skulk
