// The calls behind the Edit workspace: the world of an edited level, and what the doctor finds wrong with it.
#include <utility>

#include "analysis/doctor/diagnosis.h"
#include "engine/core/json.h"
#include "engine/core/worlds.h"
#include "skulk/bake.h"

namespace skulk::studio {
namespace {

/// Takes the world before the edit, and the level's text as bytes. The old world is kept until the page drops it.
Result<Reply> rebake_edited(const Request& request) {
  const auto before = world_of(request);
  if (!before) return failure(before);
  auto file = level_of(request);
  if (!file) return failure(file);
  // A rebake is for the bodies of the world before it.
  const bool same_body = file->level.standard_body() == before->level().standard_body();
  const auto world = same_body ? rebake(*before, std::move(file->level)) : bake(file->level);
  if (!world) return failure(world);
  return Reply{hold_world(*world, file->warnings)};
}

JsonText problem_text(const Finding& finding) {
  JsonText text = JsonText::object()
                      .set("message", JsonText::string(finding.message))
                      .set("sources", JsonText::list_of(finding.sources, JsonText::string));
  return finding.position ? text.set("position", JsonText::point(*finding.position)) : text;
}

Result<Reply> check_edited(const Request& request) {
  return world_of(request).map([](const World& world) {
    const Diagnosis diagnosis = diagnose({world.level(), {}}, world, world.body());
    return Reply{JsonText::list_of(diagnosis.findings, problem_text)};
  });
}

constexpr auto edit_calls = std::to_array<Call>({{"rebake", rebake_edited}, {"check", check_edited}});
const Area edit_area("edit", edit_calls);

}  // namespace
}  // namespace skulk::studio
