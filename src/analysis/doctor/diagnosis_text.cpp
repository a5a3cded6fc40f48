#include "analysis/doctor/diagnosis_text.h"

#include "analysis/report.h"
#include "analysis/report_map.h"
#include "check_page.h"

namespace skulk {
namespace {

using KindCounts = std::array<std::size_t, finding_kind_names.size()>;

KindCounts counts_by_kind(const Diagnosis& diagnosis) {
  KindCounts counts = diagnosis.left_out;
  for (const Finding& finding : diagnosis.findings) ++counts[static_cast<std::size_t>(finding.kind)];
  return counts;
}

/// By outline of `map_text`: the finding whose island it bounds, or -1.
JsonText outline_findings_text(const Mesh& mesh, const Floors& floors, const Diagnosis& diagnosis) {
  std::vector<double> by_island(mesh.island_areas.size(), -1);
  for (Index finding = 0; finding < diagnosis.findings.size(); ++finding)
    for (const Index island : diagnosis.findings[finding].islands) by_island[island] = finding;
  JsonText list = JsonText::list();
  for (Index floor = 0; floor < floors.names().size(); ++floor)
    for (const std::vector<Index>& ring : floors.rings(floor))
      list.add(JsonText::number(by_island[mesh.islands[triangle_of(ring.front())]]));
  return list;
}

}  // namespace

std::vector<std::string> warnings_of(const Diagnosis& diagnosis) {
  constexpr std::array<const char*, finding_kind_names.size()> rests{"more axes",
                                                                     "more scales",
                                                                     "more warnings about the file",
                                                                     "smaller islands too",
                                                                     "wider gaps too",
                                                                     "more markers off the floor",
                                                                     "more doors that block no way",
                                                                     "more doors that lack their keys",
                                                                     "more orders that cannot be given"};
  const KindCounts counts = counts_by_kind(diagnosis);
  KindCounts told{};
  std::vector<std::string> warnings;
  for (const Finding& finding : diagnosis.findings) {
    const auto kind = static_cast<std::size_t>(finding.kind);
    const std::size_t most = finding.kind == FindingKind::file ? most_findings : 10;
    // A line that says "1 more" could as well say which.
    const bool cut = counts[kind] > most + 1 || diagnosis.left_out[kind] > 0;
    if (cut && told[kind] == most) continue;
    warnings.push_back(finding.message);
    if (++told[kind] == most && cut)
      warnings.push_back("there are " + std::to_string(counts[kind] - most) + " " + rests[kind]);
  }
  return warnings;
}

JsonText finding_text(const Finding& finding) {
  JsonText object = JsonText::object()
                        .set("kind", JsonText::string(finding_kind_names[static_cast<std::size_t>(finding.kind)]))
                        .set("message", JsonText::string(finding.message))
                        .set("position", finding.position ? JsonText::point(*finding.position) : JsonText::number(NAN))
                        .set("sources", JsonText::list_of(finding.sources, JsonText::string));
  if (!finding.measure) return object;
  if (finding.kind == FindingKind::scale) return object.set("scale", JsonText::number(*finding.measure));
  return object.set(finding.kind == FindingKind::island ? "area" : "width", JsonText::rounded(*finding.measure));
}

JsonText finding_counts_text(const Diagnosis& diagnosis) {
  const KindCounts counts = counts_by_kind(diagnosis);
  JsonText object = JsonText::object();
  for (std::size_t kind = 0; kind < counts.size(); ++kind)
    object.set(finding_kind_names[kind], JsonText::number(static_cast<double>(counts[kind])));
  return object;
}

std::string check_report(const LevelFile& file, const World& world, const Body& body, const Diagnosis& diagnosis) {
  const WorldData& data = *world.data();
  const Floors floors(data, {});
  const auto placed_text = [&](const Finding& finding) {
    JsonText object = finding_text(finding);
    if (finding.position) object.set("at", spot_text(data, floors, *finding.position));
    if (const auto& span = finding.span)
      object.set("span",
                 JsonText::list().add(spot_text(data, floors, span->from)).add(spot_text(data, floors, span->to)));
    return object;
  };
  const auto door_text = [](const Door& door) {
    return JsonText::list().add(JsonText::number(0)).add(JsonText::number(static_cast<int>(door.first_state())));
  };
  return filled_page(check_page, JsonText::object()
                                     .set("level", map_text(file.level, world, floors, body))
                                     .set("tick", JsonText::number(1))
                                     .set("doors", JsonText::list_of(file.level.doors, door_text))
                                     .set("radius", JsonText::number(body.radius))
                                     .set("findings", JsonText::list_of(diagnosis.findings, placed_text))
                                     .set("counts", finding_counts_text(diagnosis))
                                     .set("outlineFindings", outline_findings_text(*data.floor, floors, diagnosis))
                                     .set("choices", JsonText::list_of(file.choices, JsonText::string)));
}

}  // namespace skulk
