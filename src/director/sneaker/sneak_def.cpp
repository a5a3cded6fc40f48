#include "core/failure.h"
#include "director/perception.h"
#include "director/sneaker/sneaker_data.h"
#include "world/bodies.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

Result<void> check_weights(const SpotWeights& weights, const char* name) {
  const auto checked = check_limits({{"goal", weights.goal, 0, 1},
                                     {"proximity", weights.proximity, 0, 1},
                                     {"occlusion", weights.occlusion, 0, 1},
                                     {"cover", weights.cover, 0, 1}});
  if (!checked) return failure(name + checked.error().message);
  return {};
}

}  // namespace

Result<void> check_def(const SneakDef& def) {
  for (const Result<void>& checked :
       {check_body(def.body, "body"), check_body(def.guard, "guard"), check(def.senses),
        check_weights(def.roadmap.safe, "roadmap.safe."), check_weights(def.roadmap.unsafe, "roadmap.unsafe.")})
    if (!checked) return checked;
  return check_limits({
      {"method", static_cast<double>(def.method), 0, static_cast<double>(SneakMethod::lookahead)},
      {"longest_view", def.longest_view, 0, 10'000},
      {"skill", def.skill, 0, 1},
      {"work_per_tick", static_cast<double>(def.work_per_tick), 1000, 1e9},
      {"roadmap.threshold", def.roadmap.threshold, 0, 1},
      {"roadmap.cancel", static_cast<double>(def.roadmap.cancel), 0, static_cast<double>(PathCancel::distance)},
  });
}

void transfer(Archive& archive, SneakDef& def) {
  archive.choice(def.method, SneakMethod::lookahead);
  transfer_body(archive, def.body);
  transfer_body(archive, def.guard);
  transfer(archive, def.senses);
  archive.fields(def.seed, def.longest_view, def.skill, def.own_senses, def.work_per_tick, def.timed_actions,
                 def.roadmap.threshold);
  archive.list(def.keys);
  for (SpotWeights* weights : {&def.roadmap.safe, &def.roadmap.unsafe})
    archive.fields(weights->goal, weights->proximity, weights->occlusion, weights->cover);
  archive.choice(def.roadmap.cancel, PathCancel::distance);
}

}  // namespace skulk
