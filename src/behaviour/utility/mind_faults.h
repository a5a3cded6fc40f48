#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/index.h"
#include "skulk/mind.h"

namespace skulk {

inline constexpr std::size_t most_mind_parts = 1000;  ///< Of axes, of actions and of traits.
inline constexpr std::size_t most_action_axes = 64;
inline constexpr double highest_rank = 1e6;
inline constexpr std::size_t longest_mind_name = 100;  ///< Bytes.
inline constexpr std::size_t most_mind_faults = 100;   ///< That are listed.

enum class MindPart { whole, axis, action, trait };

struct MindFault {
  MindPart part = MindPart::whole;
  Index entry = 0;
  std::string message;  ///< It names the part.
};

/// What the names in a definition refer to. Each answer is `no_index` if there is none. Of two concerns or kinds of
/// target with one name, the later counts. Both arguments must outlive it.
class MindNames {
 public:
  MindNames(const MindDef& def, const Vocabulary& vocabulary);

  Index axis(std::string_view name) const;
  Index trait(std::string_view name) const;
  Index kind(std::string_view name) const;
  Index channel(std::string_view name) const;
  /// One that an action can use whose targets are of that kind. `kind` is empty for none.
  Index concern(std::string_view name, std::string_view kind) const;
  /// The same, whatever it describes.
  Index concern(std::string_view name) const;

 private:
  const Vocabulary& vocabulary_;
  std::map<std::string_view, Index> axes_;
  std::map<std::string_view, Index> traits_;
};

inline const std::string& behaviour_of(const MindAction& action) {
  return action.behaviour.empty() ? action.name : action.behaviour;
}

/// `what` and the name, with the choice that was probably meant, or else with all of them if they are few.
std::string unknown_name(std::string_view what, std::string_view name, const std::vector<std::string_view>& choices);
/// That neither the vocabulary nor the traits have the axis's concern.
std::string unknown_concern(const Axis& axis, const MindDef& def, const Vocabulary& vocabulary);
MindFault fault_of(const MindDef& def, MindPart part, Index entry, const std::string& message);

/// All that stops a mind from being made. With no vocabulary, only what is wrong whatever the host.
std::vector<MindFault> find_mind_faults(const MindDef& def, const Vocabulary* vocabulary);

template <typename Named>
std::vector<std::string_view> names_in(const std::vector<Named>& items) {
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const Named& item : items) names.emplace_back(item.name);
  return names;
}

}  // namespace skulk
