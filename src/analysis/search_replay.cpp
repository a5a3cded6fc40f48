#include "analysis/search_replay.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/report.h"
#include "analysis/report_map.h"
#include "analysis/search_record.h"
#include "formats/event_words.h"

namespace skulk {
namespace {

constexpr std::size_t most_told_events = 5000;
constexpr int most_belief_frames = 400;

struct Hindrance {
  std::string_view word;
  double SightFactors::*factor;
};

constexpr std::array<Hindrance, 8> hindrances = {{{"", nullptr},
                                                  {"far off", &SightFactors::distance},
                                                  {"to the side", &SightFactors::angle},
                                                  {"in the dark", &SightFactors::light},
                                                  {"in smoke", &SightFactors::smoke},
                                                  {"in foliage", &SightFactors::foliage},
                                                  {"half hidden", &SightFactors::exposure},
                                                  {"crouching", &SightFactors::stance}}};

int worst_hindrance(const SightFactors& factors) {
  int worst = 0;
  double least = 0.75;  // What takes off less than a quarter is not worth a word.
  for (std::size_t number = 1; number < hindrances.size(); ++number) {
    if (factors.*hindrances[number].factor >= least) continue;
    least = factors.*hindrances[number].factor;
    worst = static_cast<int>(number);
  }
  return worst;
}

/// The rest are about getting from place to place.
bool worth_telling(EventKind kind) { return kind >= EventKind::stuck || kind == EventKind::blocked; }

}  // namespace

SearchReplay::SearchReplay(const World& world, const RoundDef& def)
    : world_(world),
      stride_(replay_stride(def)),
      film_stride_(std::max(10, def.ticks() / most_belief_frames + 1)),
      narrator_(world.level()),
      film_(world),
      lights_(world.level().lights.size()) {}

void SearchReplay::sample(const Moment& moment) {
  const Director& director = moment.director;
  const int tick = moment.tick;
  const std::size_t guards = moment.guard_ids.size();
  minds_.resize(guards + moment.cameras.size());
  for (std::size_t number = 0; number < minds_.size(); ++number) {
    const AgentId agent = number < guards ? moment.guard_ids[number] : moment.cameras[number - guards];
    const Awareness awareness = director.awareness(agent).value();
    const Suspicion suspicion = director.suspicion(agent).value();
    Mind& mind = minds_[number];
    mind.state.note(tick, static_cast<int>(awareness.state));
    mind.reason.note(tick, static_cast<int>(awareness.reason));
    mind.duty.note(tick, static_cast<int>(awareness.duty));
    mind.level.note(tick, percent(suspicion.level));
    mind.cause.note(tick, static_cast<int>(suspicion.cause));
    mind.hindrance.note(tick, suspicion.factors ? worst_hindrance(*suspicion.factors) : 0);
    if (number >= guards) mind.heading.note(tick, static_cast<int>(std::lround(director.intent(agent)->heading)));
  }
  const Fugitive& intruder = *moment.intruder;
  intruder_.push_back(intruder.pose);
  in_view_.note(tick, in_view(moment) ? 1 : 0);
  crouching_.note(tick, intruder.stance == Stance::crouching ? 1 : 0);
  locker_.note(tick, intruder.locker ? static_cast<int>(*intruder.locker) : -1);
  light_.note(tick, percent(director.light_at(intruder.pose.position).value_or(1)));
}

/// The guards are one squad, so the first who believes anything speaks for all.
void SearchReplay::film(const Moment& moment) {
  belief_.clear();
  for (const AgentId guard : moment.guard_ids)
    if (moment.director.belief(guard, belief_) && !belief_.empty()) break;
  film_.add_frame(belief_);
}

void SearchReplay::add(const Moment& moment) {
  if (moment.tick % stride_ == 0) sample(moment);
  if (moment.tick % film_stride_ == 0) film(moment);
  const std::span<const EventRow> rows = narrator_.describe(moment);
  for (std::size_t number = 0; number < rows.size(); ++number) {
    const EventRow& row = rows[number];
    if (row.kind == EventKind::light_changed)
      lights_[moment.events[number].item].note(moment.tick, row.value == "on" ? 1 : 0);
    if (!worth_telling(row.kind)) continue;
    if (events_.size() < most_told_events)
      events_.push_back({moment.tick, row});
    else
      ++events_left_out_;
  }
}

JsonText SearchReplay::added_to(JsonText data, const Floors& floors) const {
  const auto mind_text = [](const Mind& mind) {
    return JsonText::object()
        .set("state", series_text(mind.state))
        .set("reason", series_text(mind.reason))
        .set("duty", series_text(mind.duty))
        .set("level", series_text(mind.level))
        .set("cause", series_text(mind.cause))
        .set("hindrance", series_text(mind.hindrance))
        .set("heading", series_text(mind.heading));
  };
  const auto event_text = [&](const Happening& event) {
    const EventRow& row = event.row;
    JsonText list =
        JsonText::list().add(JsonText::number(event.tick)).add(spot_text(*world_.data(), floors, row.position));
    for (const std::string_view word : std::initializer_list<std::string_view>{
             word_for(row.kind, event_words), row.agent, row.other, row.value, row.reason, row.item, row.text})
      list.add(JsonText::string(word));
    return list;
  };
  const auto hindrance_text = [](const Hindrance& hindrance) { return JsonText::string(hindrance.word); };
  return data
      .set("words", JsonText::object()
                        .set("states", JsonText::list_of(alert_words, JsonText::string))
                        .set("reasons", JsonText::list_of(reason_words, JsonText::string))
                        .set("duties", JsonText::list_of(duty_words, JsonText::string))
                        .set("hindrances", JsonText::list_of(hindrances, hindrance_text)))
      .set("minds", JsonText::list_of(minds_, mind_text))
      .set("intruder", track_text(world_, floors, intruder_, stride_)
                           .set("inView", series_text(in_view_))
                           .set("crouching", series_text(crouching_))
                           .set("locker", series_text(locker_))
                           .set("light", series_text(light_)))
      .set("lights", JsonText::list_of(lights_, series_text))
      .set("belief", film_.text(floors).set("interval", JsonText::rounded(film_stride_ * standard_tick)))
      .set("events", JsonText::list_of(events_, event_text))
      .set("eventsLeftOut", JsonText::number(static_cast<double>(events_left_out_)));
}

}  // namespace skulk
