#pragma once

#include "core/random.h"
#include "skulk/mind.h"

namespace skulk::testing {

inline Curve random_curve(Random& random) {
  Curve curve{static_cast<CurveKind>(random.below(5)),
              random.between(-2, 2),
              random.between(1.2, 4),
              random.between(0, 1),
              random.between(-0.5, 1),
              random.share(),
              random.below(2) == 0};
  if (curve.kind == CurveKind::polynomial && random.below(2) == 0) curve.shape = 1 + random.below(5);
  return curve;
}

/// Its concerns are from 0 to 1, and change with the `id` of whoever decides. It has "few" and "many" targets.
inline Vocabulary noisy_host() {
  Vocabulary host{.channels = {{"first"}, {"second"}}};
  for (std::uint64_t stream = 0; stream < 6; ++stream) {
    const auto measure = [stream](const Subject& self, const Subject& target) {
      return Random(self.id * 1000 + target.id, stream).share();
    };
    host.concerns.push_back({std::to_string(stream), std::vector<std::string>(stream / 3, "*"), 0, 1, "", measure});
  }
  for (const auto& [name, most] : {std::pair{"few", 4U}, std::pair{"many", 80U}}) {
    host.targets.push_back({name, [most = most](const Subject& self, std::vector<Subject>& targets) {
                              for (std::uint64_t id = Random(self.id).below(most); id-- > 0;) targets.push_back({id});
                            }});
  }
  return host;
}

/// For `noisy_host`.
inline MindDef random_mind(Random& random) {
  MindDef def{.spread = random.below(3) == 0 ? 0.3 : 0};
  for (int axis = 0; axis < 12; ++axis)
    def.axes.push_back({std::to_string(axis), std::to_string(axis / 2), 0, 1, random_curve(random)});
  const auto sometimes = [&](double most) { return random.below(3) == 0 ? random.between(0, most) : 0; };
  for (int action = 0; action < 8; ++action) {
    const unsigned kind = random.below(8);
    MindAction made{.name = std::to_string(action),
                    .channel = random.below(3) == 0 ? "second" : "",
                    .target = kind == 0  ? "many"
                              : kind < 5 ? "few"
                                         : "",
                    .rank = random.between(0.5, 2),
                    .commitment = sometimes(1),
                    .hold = sometimes(3),
                    .urgent = random.below(4) == 0,
                    .cooldown = sometimes(3)};
    for (unsigned axis = random.below(4); axis > 0; --axis)
      made.axes.push_back(std::to_string(random.below(made.target.empty() ? 6 : 12)));
    def.actions.push_back(made);
  }
  return def;
}

}  // namespace skulk::testing
