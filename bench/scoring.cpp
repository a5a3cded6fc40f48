#include <fmt/core.h>

#include <array>

#include "../tests/support/plain_curves.h"
#include "behaviour/utility/curves.h"
#include "core/random.h"
#include "harness.h"

namespace skulk::bench {
namespace {

constexpr unsigned scored_targets = 49;     // A grid of 7 by 7 spots.
constexpr std::size_t scored_batches = 64;  // So that the processor cannot learn the inputs.

using InputBlock = std::array<double, targets_per_block>;

std::vector<Axis> one_of_each_curve() {
  return {{"linear", "a", 0, 20, {CurveKind::linear, -0.8, 1, 1}},
          {"square", "b", 0, 20, {CurveKind::polynomial, 0.9, 2, 0.1}},
          {"power 1.5", "c", 0, 20, {CurveKind::polynomial, 0.9, 1.5, 0.1}},
          {"logit", "d", 0, 20, {CurveKind::logit, 1, 2.718, 0.5}},
          {"sine", "e", 0, 20, {CurveKind::sine, 1, 0.8}},
          {"boolean", "f", 0, 20, {.kind = CurveKind::boolean, .threshold = 0.1}}};
}

/// Both find each target's product from inputs that are measured already, in floats, and skip no target.
void race_curves(const std::string& name, const std::vector<Axis>& axes) {
  Random random(1);
  std::vector<InputBlock> inputs(scored_batches * axes.size());
  for (InputBlock& block : inputs)
    for (double& input : block) input = random.between(0, 20);
  std::vector<std::array<float, targets_per_block>> plain_products(scored_batches);
  const double plain = microseconds([&] {
    for (std::size_t batch = 0; batch < scored_batches; ++batch) {
      for (unsigned target = 0; target < scored_targets; ++target) {
        float product = 1;
        for (std::size_t axis = 0; axis < axes.size(); ++axis)
          product *= testing::plain_score<float>(axes[axis], inputs[batch * axes.size() + axis][target]);
        plain_products[batch][target] = product;
      }
    }
  });
  const auto scores = static_cast<double>(scored_batches * scored_targets * axes.size());
  fmt::print("{:<12}{:>8.2f}", name, 1000 * plain / scores);
  std::vector<KernelAxis> ready(axes.size());
  std::transform(axes.begin(), axes.end(), ready.begin(), kernel_axis);
  for (const WeighBlock weigh : {&weigh_block_baseline, best_weigh_block()}) {
    std::vector<std::array<float, targets_per_block>> products(scored_batches);
    const double batched = microseconds([&] {
      for (std::size_t batch = 0; batch < scored_batches; ++batch) {
        products[batch].fill(1);
        for (std::size_t axis = 0; axis < axes.size(); ++axis)
          weigh(ready[axis], inputs[batch * axes.size() + axis].data(), products[batch].data(),
                (std::uint64_t{1} << scored_targets) - 1, 0);
      }
    });
    double difference = 0;
    for (std::size_t batch = 0; batch < scored_batches; ++batch)
      for (unsigned target = 0; target < scored_targets; ++target)
        difference = std::max<double>(difference, std::abs(products[batch][target] - plain_products[batch][target]));
    if (difference > 1e-4) throw std::runtime_error("the plain loop gives other scores");
    fmt::print("{:>9.2f}{:>6.1f}x", 1000 * batched / scores, plain / batched);
  }
  fmt::print("\n");
}

/// A mind of 24 actions with 4 axes each: a third on the spots, a third on 7 enemies, and a third with no target.
void time_decisions() {
  Random random(1);
  std::vector<double> noise(4096);
  for (double& input : noise) input = random.between(0, 20);
  std::size_t measured = 0;
  MindDef def;
  Vocabulary host;
  for (const bool own : {false, true}) {
    for (Axis axis : one_of_each_curve()) {
      axis.name = axis.concern = axis.concern + (own ? "_own" : "");
      const auto measure = [&, offset = 331 * def.axes.size()](const Subject& self, const Subject& target) {
        ++measured;
        return noise[(self.id * 61 + target.index + offset) % 4096];
      };
      host.concerns.push_back(
          {.name = axis.name, .describes = std::vector<std::string>(own ? 0 : 1, "*"), .measure = measure});
      def.axes.push_back(axis);
    }
  }
  for (const unsigned count : {scored_targets, 7U}) {
    host.targets.push_back({std::to_string(count), [count](const Subject& /*self*/, std::vector<Subject>& targets) {
                              for (std::size_t id = 0; id < count; ++id) targets.push_back({id, {}, id});
                            }});
  }
  for (unsigned action = 0; action < 24; ++action) {
    const std::string target = action % 3 == 2 ? "" : host.targets[action % 3].name;
    def.actions.push_back(
        {.name = std::to_string(action), .target = target, .rank = random.between(1, 2), .commitment = 0.2});
    for (unsigned axis = 0; axis < 4; ++axis)
      def.actions.back().axes.push_back(def.axes[random.below(6) + (axis == 0 || target.empty() ? 6 : 0)].name);
  }
  Mind mind = must(Mind::create(def, host));
  std::uint64_t decisions = 0;
  const double time = microseconds([&] { mind.step(1, {++decisions}); });
  fmt::print("A whole decision among 464 options takes {:.2f}, and measures {:.0f} of 342 inputs.\n", time,
             static_cast<double>(measured) / static_cast<double>(decisions));
}

}  // namespace

void compare_scoring(const Scenes& /*scenes*/) {
  fmt::print("\nNanoseconds to score one axis for one of {} targets, and the plain loop's time over that\n",
             scored_targets);
  fmt::print("{:<12}{:>8}{:>16}{:>16}\n", "curve", "plain", "4 lanes", "widest");
  for (const Axis& axis : one_of_each_curve()) race_curves(axis.name, {axis});
  race_curves("all six", one_of_each_curve());
  time_decisions();
}

}  // namespace skulk::bench
