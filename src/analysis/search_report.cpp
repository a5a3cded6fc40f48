#include "analysis/search_report.h"

#include <cmath>

#include "analysis/report.h"
#include "search_page.h"

namespace skulk {

JsonText with_measures(JsonText object, const SearchMeasures& measures) {
  return object.set("alert_share", JsonText::rounded(measures.alert_share))
      .set("chase_share", JsonText::rounded(measures.chase_share))
      .set("times_found", JsonText::rounded(measures.times_found))
      .set("mean_time_to_find", JsonText::rounded(measures.mean_time_to_find().value_or(NAN)))
      .set("longest_unseen", JsonText::rounded(measures.longest_unseen));
}

JsonText with_search_setting(JsonText object, const SearchRoundDef& def) {
  return object.set("spread", JsonText::string(name_of(def.round.director.search.spread)))
      .set("evader", JsonText::string(name_of(def.evader)))
      .set("full_senses", JsonText::flag(def.full_senses))
      .set("minds", JsonText::list_of(def.minds, [](const MindDef& mind) { return JsonText::string(mind.name); }));
}

std::string search_report(const Level& level, const World& world, const SearchRoundDef& def, const SearchRecord& record,
                          const SearchReplay& replay) {
  const Floors floors = measured_floors(world, record.floor);
  const DirectorDef& director = def.round.director;
  const auto measures_text = [](const SearchMeasures& measures) { return with_measures(JsonText::object(), measures); };
  const JsonText data =
      with_search_setting(with_cones(report_data(level, world, floors, def.round, record.floor), director), def)
          .set("method", JsonText::string(name_of(director.search.method)))
          .set("intruderSpeed", JsonText::number(director.search.intruder_speed))
          .set("searchMean", measures_text(record.mean))
          .set("searchRounds", JsonText::list_of(record.rounds, measures_text));
  return filled_page(search_page, replay.added_to(data, floors));
}

}  // namespace skulk
