// Makes a guard's mind from its own vocabulary and the game's.
#include "director/minds/guard_mind.h"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "behaviour/barks/condition.h"
#include "core/failure.h"
#include "director/minds/mind_check.h"

namespace skulk {
namespace {

constexpr double out_of_step = std::numeric_limits<double>::quiet_NaN();  // It scores 0 on any curve.

/// With no sensor, it has no functions.
Vocabulary built_in_vocabulary(GuardSensor* sensor) {
  Vocabulary vocabulary;
  vocabulary.channels = {{"duty", {conduct_names.begin(), conduct_names.end()}},
                         {"voice", {"call", std::string(quiet_behaviour)}}};
  for (std::size_t focus = 0; focus < focus_names.size(); ++focus) {
    vocabulary.targets.push_back({std::string(focus_names[focus])});
    if (sensor == nullptr) continue;
    vocabulary.targets.back().gather = [sensor, focus](const Subject& /*self*/, std::vector<Subject>& targets) {
      if (sensor->standpoint != nullptr) gather_targets(*sensor, static_cast<Focus>(focus), targets);
    };
  }
  for (const GuardConcern& own : guard_concerns()) {
    vocabulary.concerns.push_back({std::string(own.name), own.about, 0, own.highest, std::string(own.meaning)});
    if (sensor == nullptr) continue;
    vocabulary.concerns.back().measure = [sensor, measure = own.measure](const Subject& /*self*/,
                                                                         const Subject& target) {
      return sensor->standpoint == nullptr ? out_of_step : measure(*sensor->standpoint, target);
    };
  }
  return vocabulary;
}

/// The game's functions are called through the sensor, so that a restored mind can be given them later.
void add_games_vocabulary(GuardSensor* sensor, Vocabulary& vocabulary) {
  Index count = 0;
  for (const Concern& concern : sensor->own.concerns) {
    vocabulary.concerns.emplace_back(concern).measure = [sensor, number = count++](const Subject& self,
                                                                                   const Subject& target) {
      return sensor->answers.measure(number, sensor->own.concerns[number], self, target);
    };
  }
  count = 0;
  for (const TargetKind& kind : sensor->own.targets) {
    vocabulary.targets.emplace_back(kind).gather = [sensor, number = count++](const Subject& self,
                                                                              std::vector<Subject>& targets) {
      sensor->answers.gather(number, sensor->own.targets[number], self, targets);
    };
  }
  for (const Channel& channel : sensor->own.channels) {
    const bool duty = channel.name == vocabulary.channels[duty_channel].name;
    if (duty || channel.name == vocabulary.channels[voice_channel].name) {
      std::vector<std::string>& behaviours = vocabulary.channels[duty ? duty_channel : voice_channel].behaviours;
      behaviours.insert(behaviours.end(), channel.behaviours.begin(), channel.behaviours.end());
    } else {
      vocabulary.channels.push_back(channel);
    }
  }
}

Result<void> check_functions(const Vocabulary& own) {
  for (const Concern& concern : own.concerns)
    if (!concern.measure) return failure("the concern " + cited(concern.name) + " has no function");
  for (const TargetKind& kind : own.targets)
    if (!kind.gather) return failure("the kind of target " + cited(kind.name) + " has no function");
  return {};
}

/// Some behaviours make sense only with a target, or with one kind.
Result<void> check_targets(const MindDef& def) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> needs{{{"stare", ""},
                                                                                {"investigate", ""},
                                                                                {"go_to", ""},
                                                                                {"run_to", ""},
                                                                                {"raise_alarm", "panel"},
                                                                                {"wake", "body"},
                                                                                {"look_for", "missing"}}};
  for (const MindAction& action : def.actions) {
    if (!action.channel.empty() && action.channel != "duty") continue;
    for (const auto& [behaviour, kind] : needs) {
      if (behaviour != (action.behaviour.empty() ? action.name : action.behaviour)) continue;
      if (kind.empty() ? !action.target.empty() : action.target == kind) continue;
      return failure("the action " + cited(action.name) + " has the behaviour " + cited(behaviour) + ", which needs " +
                     (kind.empty() ? "a target" : "the target " + cited(kind)));
    }
  }
  return {};
}

bool same_names(const Vocabulary& first, const Vocabulary& second) {
  const auto same = [](const auto& some, const auto& others, const auto& alike) {
    return std::equal(some.begin(), some.end(), others.begin(), others.end(),
                      [&](const auto& one, const auto& other) { return one.name == other.name && alike(one, other); });
  };
  return same(first.concerns, second.concerns,
              [](const Concern& one, const Concern& other) { return one.describes == other.describes; }) &&
         same(first.targets, second.targets,
              [](const TargetKind& /*one*/, const TargetKind& /*other*/) { return true; }) &&
         same(first.channels, second.channels,
              [](const Channel& one, const Channel& other) { return one.behaviours == other.behaviours; });
}

bool same_temper(const Temper& first, const Temper& second) {
  return first.seed == second.seed && first.period == second.period && first.skill == second.skill &&
         first.commitment == second.commitment;
}

}  // namespace

Vocabulary guard_vocabulary() { return built_in_vocabulary(nullptr); }

Result<void> check_guard_mind(const MindDef& def) {
  std::shared_ptr<GuardMind> mind;
  return renew_guard_mind(mind, def, {}, {});
}

Result<std::shared_ptr<GuardMind>> make_guard_mind(const MindDef& def, const Vocabulary& own, const Temper& temper) {
  auto sensor = std::make_unique<GuardSensor>();
  sensor->own = own;
  Vocabulary vocabulary = built_in_vocabulary(sensor.get());
  add_games_vocabulary(sensor.get(), vocabulary);
  auto mind = Mind::create(def, std::move(vocabulary), temper);
  if (!mind) return failure(mind);
  return std::make_shared<GuardMind>(GuardMind{temper, std::move(sensor), std::move(*mind)});
}

Result<void> renew_guard_mind(std::shared_ptr<GuardMind>& mind, const MindDef& def, const Vocabulary& own,
                              const Temper& temper) {
  if (auto checked = check_functions(own).and_then([&] { return check_targets(def); }); !checked) return checked;
  if (!mind || !same_temper(mind->temper, temper) || !same_names(mind->sensor->own, own)) {
    auto made = make_guard_mind(def, own, temper);
    if (!made) return failure(made);
    mind = std::move(*made);
    return {};
  }
  // A reload would bring the next decision forward, and so change a run that is only being given its functions back.
  if (auto reloaded = def == mind->mind.def() ? Result<void>() : mind->mind.reload(def); !reloaded) return reloaded;
  mind->sensor->own = own;
  return {};
}

}  // namespace skulk
