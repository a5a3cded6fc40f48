#include "behaviour/utility/sensor.h"

#include <algorithm>
#include <limits>

namespace skulk {
namespace {

double reading_of(const Concern& concern, const Subject& self, const Subject& target) {
  return concern.measure ? concern.measure(self, target) : std::numeric_limits<double>::quiet_NaN();
}

}  // namespace

MindSensor::MindSensor(const Vocabulary& vocabulary, const MindPlan& plan)
    : vocabulary_(vocabulary),
      plan_(plan),
      most_options_(plan.actions.size()),
      own_(vocabulary.concerns.size()),
      kinds_(plan.kinds.size()) {}

double MindSensor::own(Index concern) {
  OwnInput& input = own_[concern];
  if (input.snapshot != snapshot_) input = {snapshot_, reading_of(vocabulary_.concerns[concern], self_, self_)};
  return input.value;
}

const std::vector<Subject>& MindSensor::targets(Index kind) {
  Gathered& gathered = kinds_[kind];
  if (gathered.snapshot == snapshot_) return gathered.targets;
  gathered.snapshot = snapshot_;
  gathered.targets.clear();
  if (const auto& gather = vocabulary_.targets[kind].gather) gather(self_, gathered.targets);
  const std::size_t blocks = (gathered.targets.size() + targets_per_block - 1) / targets_per_block;
  const std::size_t columns = plan_.kinds[kind].concerns.size();
  if (blocks > gathered.blocks) {
    most_options_ += (blocks - gathered.blocks) * targets_per_block * plan_.kinds[kind].actions;
    gathered.blocks = blocks;
    gathered.measured.resize(blocks * columns);
    gathered.inputs.resize(blocks * columns * targets_per_block);
  }
  std::fill_n(gathered.measured.begin(), blocks * columns, 0);
  return gathered.targets;
}

const double* MindSensor::column(Index kind, Index column, Index block, std::uint64_t wanted) {
  Gathered& gathered = kinds_[kind];
  const std::vector<Index>& concerns = plan_.kinds[kind].concerns;
  const std::size_t row = block * concerns.size() + column;
  double* inputs = &gathered.inputs[row * targets_per_block];
  const Subject* targets = &gathered.targets[std::size_t{block} * targets_per_block];
  const Concern& concern = vocabulary_.concerns[concerns[column]];
  for (std::uint64_t missing = wanted & ~gathered.measured[row]; missing != 0;) {
    const unsigned target = take_target(missing);
    inputs[target] = reading_of(concern, self_, targets[target]);
  }
  gathered.measured[row] |= wanted;
  return inputs;
}

}  // namespace skulk
