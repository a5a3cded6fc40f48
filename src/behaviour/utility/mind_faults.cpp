#include "behaviour/utility/mind_faults.h"

#include <algorithm>
#include <set>

#include "behaviour/barks/condition.h"
#include "behaviour/utility/curves.h"
#include "core/failure.h"
#include "core/spelling.h"

namespace skulk {
namespace {

template <typename Item, typename Test>
Index last_that(const std::vector<Item>& items, const Test& test) {
  for (Index item = count_of(items); item-- > 0;)
    if (test(items[item])) return item;
  return no_index;
}

Index entry_named(const std::map<std::string_view, Index>& entries, std::string_view name) {
  const auto found = entries.find(name);
  return found == entries.end() ? no_index : found->second;
}

class MindChecker {
 public:
  MindChecker(const MindDef& def, const Vocabulary* vocabulary)
      : def_(def), vocabulary_(vocabulary), names_(def, vocabulary == nullptr ? no_vocabulary_ : *vocabulary) {}

  std::vector<MindFault> check() {
    add(MindPart::whole, 0, check_limits({{"spread", def_.spread, 0, 1}}));
    if (!check_names(MindPart::axis, "axes", names_in(def_.axes)) ||
        !check_names(MindPart::action, "actions", names_in(def_.actions)) ||
        !check_names(MindPart::trait, "traits", names_in(def_.traits)))
      return faults_;
    for (Index axis = 0; axis < def_.axes.size(); ++axis) {
      add(MindPart::axis, axis, check_axis(def_.axes[axis]));
      if (def_.axes[axis].concern.empty()) add(MindPart::axis, axis, "it names no concern");
    }
    for (Index trait = 0; trait < def_.traits.size(); ++trait)
      add(MindPart::trait, trait, check_limits({{"its number", def_.traits[trait].number, -1e12, 1e12}}));
    for (Index action = 0; action < def_.actions.size() && !full(); ++action) check_action(action);
    return faults_;
  }

 private:
  bool full() const { return faults_.size() >= most_mind_faults; }
  void add(MindPart part, Index entry, const std::string& message) {
    if (!full()) faults_.push_back(fault_of(def_, part, entry, message));
  }
  void add(MindPart part, Index entry, const Result<void>& checked) {
    if (!checked) add(part, entry, checked.error().message);
  }

  /// False if there are too many to go on.
  bool check_names(MindPart part, const char* plural, const std::vector<std::string_view>& names) {
    if (names.size() > most_mind_parts) {
      add(MindPart::whole, 0,
          "the mind has " + std::to_string(names.size()) + " " + plural + ", but the limit is " +
              std::to_string(most_mind_parts));
      return false;
    }
    std::set<std::string_view> seen;
    for (Index entry = 0; entry < names.size(); ++entry) {
      if (names[entry].empty() || names[entry].size() > longest_mind_name) {
        add(part, entry, "its name must have 1 to " + std::to_string(longest_mind_name) + " bytes");
      } else if (!seen.insert(names[entry]).second) {
        add(part, entry, "another has the same name");
      }
    }
    return true;
  }

  void check_action(Index entry) {
    const MindAction& action = def_.actions[entry];
    add(MindPart::action, entry,
        check_limits({{"rank", action.rank, 0, highest_rank},
                      {"commitment", action.commitment, 0, 100},
                      {"hold", action.hold, 0, 1e9},
                      {"cooldown", action.cooldown, 0, 1e9},
                      {"skill", action.skill, 0, 1},
                      {"the number of its axes", static_cast<double>(action.axes.size()), 0, most_action_axes}}));
    const bool placed = vocabulary_ != nullptr && check_host(entry);
    for (const std::string& name : action.axes) {
      if (full()) return;
      if (const Index axis = names_.axis(name); axis == no_index) {
        add(MindPart::action, entry, unknown_name("axis", name, names_in(def_.axes)));
      } else if (placed) {
        check_concern(entry, axis);
      }
    }
  }

  /// False if its kind of target is not known.
  bool check_host(Index entry) {
    const MindAction& action = def_.actions[entry];
    if (const Index channel = names_.channel(action.channel); channel == no_index) {
      add(MindPart::action, entry, unknown_name("channel", action.channel, names_in(vocabulary_->channels)));
    } else if (!vocabulary_->channels.empty()) {
      const std::vector<std::string>& known = vocabulary_->channels[channel].behaviours;
      if (!known.empty() && std::find(known.begin(), known.end(), behaviour_of(action)) == known.end())
        add(MindPart::action, entry, unknown_name("behaviour", behaviour_of(action), {known.begin(), known.end()}));
    }
    if (action.target.empty() || names_.kind(action.target) != no_index) return true;
    add(MindPart::action, entry, unknown_name("kind of target", action.target, names_in(vocabulary_->targets)));
    return false;
  }

  void check_concern(Index entry, Index axis_entry) {
    const MindAction& action = def_.actions[entry];
    const Axis& axis = def_.axes[axis_entry];
    if (axis.concern.empty() || names_.concern(axis.concern, action.target) != no_index ||
        names_.trait(axis.concern) != no_index)
      return;
    const Index other = names_.concern(axis.concern);
    if (other == no_index) {
      if (blamed_.insert(axis_entry).second) add(MindPart::axis, axis_entry, unknown_concern(axis, def_, *vocabulary_));
      return;
    }
    std::string kinds;
    for (const std::string& kind : vocabulary_->concerns[other].describes)
      kinds += (kinds.empty() ? "" : " or ") + (kind == "*" ? "a target" : cited(kind));
    add(MindPart::action, entry,
        "its axis " + cited(axis.name) + " reads " + cited(axis.concern) + ", which describes " + kinds + ", but " +
            (action.target.empty() ? "the action has no target" : "its target is " + cited(action.target)));
  }

  const MindDef& def_;
  const Vocabulary* vocabulary_;
  const Vocabulary no_vocabulary_;
  const MindNames names_;
  std::set<Index> blamed_;
  std::vector<MindFault> faults_;
};

}  // namespace

MindNames::MindNames(const MindDef& def, const Vocabulary& vocabulary) : vocabulary_(vocabulary) {
  for (Index axis = 0; axis < def.axes.size(); ++axis) axes_.emplace(def.axes[axis].name, axis);
  for (Index trait = 0; trait < def.traits.size(); ++trait) traits_.emplace(def.traits[trait].name, trait);
}

Index MindNames::axis(std::string_view name) const { return entry_named(axes_, name); }
Index MindNames::trait(std::string_view name) const { return entry_named(traits_, name); }

Index MindNames::kind(std::string_view name) const {
  return last_that(vocabulary_.targets, [&](const TargetKind& kind) { return !name.empty() && kind.name == name; });
}

Index MindNames::channel(std::string_view name) const {
  if (name.empty()) return 0;
  return last_that(vocabulary_.channels, [&](const Channel& channel) { return channel.name == name; });
}

Index MindNames::concern(std::string_view name, std::string_view kind) const {
  const auto fits = [&](const std::string& about) { return !kind.empty() && (about == "*" || about == kind); };
  return last_that(vocabulary_.concerns, [&](const Concern& concern) {
    return concern.name == name &&
           (concern.describes.empty() || std::any_of(concern.describes.begin(), concern.describes.end(), fits));
  });
}

Index MindNames::concern(std::string_view name) const {
  return last_that(vocabulary_.concerns, [&](const Concern& concern) { return concern.name == name; });
}

std::string unknown_name(std::string_view what, std::string_view name, const std::vector<std::string_view>& choices) {
  constexpr std::size_t most_shown = 20;
  std::string message = "there is no " + std::string(what) + " " + cited(name);
  if (const auto meant = closest_word(name, choices)) return message + "; did you mean " + cited(*meant) + "?";
  for (std::size_t choice = 0; choice < choices.size() && choices.size() <= most_shown; ++choice)
    message += (choice == 0 ? "; the choices are " : ", ") + cited(choices[choice]);
  return message;
}

std::string unknown_concern(const Axis& axis, const MindDef& def, const Vocabulary& vocabulary) {
  std::vector<std::string_view> choices = names_in(vocabulary.concerns);
  for (const Trait& trait : def.traits) choices.emplace_back(trait.name);
  return unknown_name("concern or trait", axis.concern, choices);
}

MindFault fault_of(const MindDef& def, MindPart part, Index entry, const std::string& message) {
  if (part == MindPart::whole) return {part, entry, message};
  const std::string subject = part == MindPart::axis     ? "axis " + cited(def.axes[entry].name)
                              : part == MindPart::action ? "action " + cited(def.actions[entry].name)
                                                         : "trait " + cited(def.traits[entry].name);
  return {part, entry, subject + ": " + message};
}

std::vector<MindFault> find_mind_faults(const MindDef& def, const Vocabulary* vocabulary) {
  return MindChecker(def, vocabulary).check();
}

const Trait* MindDef::trait(std::string_view trait_name) const {
  const Index found = last_that(traits, [&](const Trait& each) { return each.name == trait_name; });
  return found == no_index ? nullptr : &traits[found];
}

}  // namespace skulk
