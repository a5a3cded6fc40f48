#pragma once

#include <span>
#include <string>
#include <string_view>

#include "analysis/floors.h"
#include "analysis/patrol_record.h"
#include "formats/json_text.h"

// What the reports of all kinds of round share. page/data.js describes their data.
namespace skulk {

/// Sets the measures on a JSON object, by the names of `measure_names`.
JsonText with_measures(JsonText object, const PatrolMeasures& measures);
/// Sets the shapes of a guard's side cone and of a camera's view.
JsonText with_cones(JsonText object, const DirectorDef& def);

/// Ticks between the moments that a replay keeps: 5, or more if that would make the page too large.
int replay_stride(const RoundDef& def);

Floors measured_floors(const World& world, const PatrolRecord& record);
JsonText series_text(const Series& series);
/// Every `step`th of poses that are `stride` ticks apart.
JsonText track_text(const World& world, const Floors& floors, std::span<const Pose> poses, int stride, int step = 1);

/// The level, the guards' body, the measures of the floor, and the replay of guards and doors.
JsonText report_data(const Level& level, const World& world, const Floors& floors, const RoundDef& def,
                     const PatrolRecord& record);
std::string filled_page(std::string_view page, const JsonText& data);

}  // namespace skulk
