// Turns a game's concerns and kinds of target into functions.
#include <limits>

#include "answers.h"
#include "minds.h"
#include "skulk/concerns.h"

namespace skulk::c {
namespace {

using Measure = decltype(Concern::measure);
using Gather = decltype(TargetKind::gather);

constexpr double usual_clearance = 5;  // Metres.

/// A decision cannot stop half way, so what is refused in one scores 0.
template <typename Work>
double unless_refused(const Work& work) {
  try {
    return work();
  } catch (const Refusal&) {
    return std::numeric_limits<double>::quiet_NaN();
  }
}

/// A concern that refers to a handle's object, which is there for as long as the handle can be leased. It does not keep
/// the object alive, since a director may hold a mind that refers to it.
template <typename Handle>
Measure under_lease(Handle handle, bool nested, Concern concern) {
  return [handle, nested, measure = std::move(concern.measure)](const Subject& self, const Subject& target) {
    return unless_refused([&] {
      const Lease lease(handle, Handled<Handle>::kind, nested);
      return measure(self, target);
    });
  };
}

/// Calls the function that `make(map, blend)` gives in a reader's turn, and makes it again if the map has moved.
template <typename Function, typename Make>
Function over_map(skulk_pheromones pheromones, const skulk_blend* blend, Make make) {
  using Answer = typename Function::result_type;
  return [scents = share(pheromones), blend_of = BlendOf([held = read_def(blend)] { return held.blend(); }), make,
          made_for = static_cast<const Pheromones*>(nullptr),
          made = Function()](const Subject& self, auto& other) mutable {
    return static_cast<Answer>(unless_refused([&] {
      return scents->turns.read([&] {
        if (made_for != &scents->map()) made = make(scents->map(), blend_of);
        made_for = &scents->map();
        if constexpr (std::is_void_v<Answer>) {
          made(self, other);
          return 0.0;
        } else {
          return made(self, other);
        }
      });
    }));
  };
}

Measure host_measure(skulk_measure measure, void* user) {
  if (!measure) return {};
  return [measure, user](const Subject& self, const Subject& target) {
    const std::array<skulk_subject, 2> subjects{to_c(self), to_c(target)};
    return measure(user, &subjects.front(), &subjects.back());
  };
}

Gather host_gather(skulk_gather gather, void* user) {
  if (!gather) return {};
  return [gather, user](const Subject& self, std::vector<Subject>& targets) {
    const skulk_subject own = to_c(self);
    gather_answers<skulk_subject>(
        targets, [&](skulk_subject* room, std::uint32_t capacity) { return gather(user, &own, room, capacity); });
    std::erase_if(targets, std::not_fn(has_finite_position));
  };
}

Measure measure_for(const skulk_concern& plain) {
  const auto finder = [&]() -> Pathfinder& { return share(plain.pathfinder)->finder; };
  const auto director = [&]() -> const Director& { return share(plain.director)->director; };
  const auto by_finder = [&](Concern concern) { return under_lease(plain.pathfinder, false, std::move(concern)); };
  const auto by_director = [&](Concern concern) { return under_lease(plain.director, true, std::move(concern)); };
  switch (plain.source) {
    case SKULK_CONCERN_SOURCE_HOST:
      return host_measure(plain.measure, plain.measure_user);
    case SKULK_CONCERN_SOURCE_DISTANCE:
      return distance_concern().measure;
    case SKULK_CONCERN_SOURCE_PATH_LENGTH:
      return by_finder(path_length_concern(finder()));
    case SKULK_CONCERN_SOURCE_PATH_METRIC:
      return by_finder(path_metric_concern("", finder(), *share(plain.metric)));
    case SKULK_CONCERN_SOURCE_METRIC:
      return by_finder(metric_concern("", finder(), *share(plain.metric)));
    case SKULK_CONCERN_SOURCE_DISTANCE_FIELD:
      return distance_field_concern("", *share(plain.field)).measure;
    case SKULK_CONCERN_SOURCE_SIGHT:
      return sight_concern(*share(plain.world), read_def(plain.body)).measure;
    case SKULK_CONCERN_SOURCE_CLEARANCE:
      return clearance_concern(*share(plain.world), plain.limit).measure;
    case SKULK_CONCERN_SOURCE_LIGHT:
      return by_director(light_concern(director()));
    case SKULK_CONCERN_SOURCE_STALENESS:
      return by_director(staleness_concern(director()));
    case SKULK_CONCERN_SOURCE_SIGHTINGS:
      return by_director(sightings_concern(director()));
    case SKULK_CONCERN_SOURCE_LIKELIHOOD:
      return by_director(likelihood_concern(director(), from_c(plain.guard)));
    case SKULK_CONCERN_SOURCE_PHEROMONES:
      return over_map<Measure>(plain.pheromones, plain.blend, [](const Pheromones& map, const BlendOf& blend) {
        return pheromone_concern("", map, blend).measure;
      });
    case SKULK_CONCERN_SOURCE_ATTRACTION:
      return over_map<Measure>(plain.pheromones, plain.blend,
                               [def = read_def(plain.attraction)](const Pheromones& map, const BlendOf& blend) {
                                 return attraction_concern("", map, blend, def).measure;
                               });
    default:
      refuse_choice(plain.source, "skulk_concern_source", SKULK_CONCERN_SOURCE_ATTRACTION);
  }
}

Gather gather_for(const skulk_target_kind& plain) {
  switch (plain.source) {
    case SKULK_TARGET_SOURCE_HOST:
      return host_gather(plain.gather, plain.gather_user);
    case SKULK_TARGET_SOURCE_MARKERS:
      return marker_targets(*share(plain.world), std::string(read_text(plain.name))).gather;
    case SKULK_TARGET_SOURCE_SPOTS:
      return take(spot_targets(*share(plain.world), {read_def(plain.body), plain.spacing, plain.rings})).gather;
    case SKULK_TARGET_SOURCE_PEAKS:
      return over_map<Gather>(plain.pheromones, plain.blend,
                              [def = read_def(plain.peaks)](const Pheromones& map, const BlendOf& blend) {
                                return peak_targets("", map, blend, def).gather;
                              });
    default:
      refuse_choice(plain.source, "skulk_target_source", SKULK_TARGET_SOURCE_PEAKS);
  }
}

/// `make()`, whose refusal is given the name of the part that it was for.
template <typename Make>
auto part_named(const char* part, const std::string& name, const Make& make) {
  try {
    return make();
  } catch (const Refusal& refusal) {
    refuse(refusal.status, std::string(part) + " \"" + name + "\": " + refusal.message);
  }
}

}  // namespace

SKULK_TWIN(skulk_concern, Concern);
SKULK_TWIN(skulk_target_kind, TargetKind);
SKULK_TWIN(skulk_channel, Channel);

void pair_fields(Pairing& pair, skulk_concern& plain, Concern& value) {
  pair(plain.name, value.name);
  pair.list(plain.describes, plain.describes_count, value.describes, "skulk_concern.describes");
  if (!pair.reading()) plain.limit = usual_clearance;
  if (pair.reading()) value.measure = part_named("the concern", value.name, [&] { return measure_for(plain); });
}

void pair_fields(Pairing& pair, skulk_target_kind& plain, TargetKind& value) {
  pair(plain.name, value.name);
  if (pair.reading()) {
    value.gather = part_named("the kind of target", value.name, [&] { return gather_for(plain); });
  } else {
    plain.spacing = SpotGridDef{}.spacing;
    plain.rings = SpotGridDef{}.rings;
  }
}

void pair_fields(Pairing& pair, skulk_channel& plain, Channel& value) {
  pair(plain.name, value.name);
  pair.list(plain.behaviours, plain.behaviours_count, value.behaviours, "skulk_channel.behaviours");
}

void pair_fields(Pairing& pair, skulk_vocabulary& plain, GameVocabulary& value) {
  Vocabulary& own = value.vocabulary;
  pair.list(plain.concerns, plain.concerns_count, plain.concerns_size, own.concerns, "skulk_vocabulary.concerns");
  pair.list(plain.targets, plain.targets_count, plain.targets_size, own.targets, "skulk_vocabulary.targets");
  pair.list(plain.channels, plain.channels_count, plain.channels_size, own.channels, "skulk_vocabulary.channels");
  if (!pair.reading()) return;
  value.inputs = std::make_shared<MindInputs>(own);
  for (std::uint32_t concern = 0; concern < own.concerns.size(); ++concern) {
    if (own.concerns[concern].measure) continue;
    own.concerns[concern].measure = [inputs = value.inputs, concern](const Subject& /*self*/, const Subject& target) {
      return inputs->measure(concern, target);
    };
  }
  for (std::uint32_t kind = 0; kind < own.targets.size(); ++kind) {
    if (own.targets[kind].gather) continue;
    own.targets[kind].gather = [inputs = value.inputs, kind](const Subject& /*self*/, std::vector<Subject>& targets) {
      inputs->gather(kind, targets);
    };
  }
}

}  // namespace skulk::c

using namespace skulk::c;

skulk_status skulk_concern_init(skulk_concern* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_target_kind_init(skulk_target_kind* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_channel_init(skulk_channel* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_vocabulary_init(skulk_vocabulary* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}
