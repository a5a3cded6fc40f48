#pragma once

#include <array>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "core/archive.h"
#include "skulk/director.h"
#include "skulk/mind.h"

// The calls that a recording holds. To add one:
//  1. Put it at the END of `recorded_calls`, since its place there is its number in files.
//  2. Begin the method with `data_->record<&Director::name>(arguments...);`.
//  3. If it takes a new type, add a `transfer_argument`. Spans and vectors of known types need none.
//  4. Give it a row in tests/director/recording/every_call_test.cpp.
namespace skulk {

template <auto method>
struct RecordedCall {
  const char* name;
};

template <auto... methods>
struct CallList {
  constexpr explicit CallList(RecordedCall<methods>... calls) : names{calls.name...} {}

  /// The size of the list if it is not there.
  template <auto method>
  static constexpr Index number_of() {
    constexpr std::array same{std::is_same_v<RecordedCall<method>, RecordedCall<methods>>...};
    Index number = 0;
    while (number < same.size() && !same[number]) ++number;
    return number;
  }

  std::array<const char*, sizeof...(methods)> names;
};

template <typename... Parameters>
using DirectorOverload = Result<void> (Director::*)(Parameters...);
inline constexpr DirectorOverload<std::size_t, bool> set_light_by_number = &Director::set_light;
inline constexpr DirectorOverload<std::string_view, bool> set_light_by_name = &Director::set_light;
inline constexpr DirectorOverload<std::size_t, DoorState> set_door_by_number = &Director::set_door;
inline constexpr DirectorOverload<std::string_view, DoorState> set_door_by_name = &Director::set_door;
inline constexpr DirectorOverload<std::string_view, double, AgentId> set_bark_number = &Director::set_bark_fact;
inline constexpr DirectorOverload<std::string_view, std::string_view, AgentId> set_bark_word = &Director::set_bark_fact;
inline constexpr DirectorOverload<AgentId, const MindDef&, const Vocabulary&, const Temper&> set_whole_mind =
    &Director::set_mind;

inline constexpr CallList recorded_calls{
    RecordedCall<&Director::set_pose>{"set_pose"},
    RecordedCall<&Director::add_guard>{"add_guard"},
    RecordedCall<&Director::add_intruder>{"add_intruder"},
    RecordedCall<&Director::add_camera>{"add_camera"},
    RecordedCall<&Director::remove>{"remove"},
    RecordedCall<&Director::set_orders>{"set_orders"},
    RecordedCall<&Director::finish_action>{"finish_action"},
    RecordedCall<&Director::fail_action>{"fail_action"},
    RecordedCall<&Director::set_presence>{"set_presence"},
    RecordedCall<&Director::make_noise>{"make_noise"},
    RecordedCall<&Director::add_evidence>{"add_evidence"},
    RecordedCall<&Director::remove_evidence>{"remove_evidence"},
    RecordedCall<&Director::add_smoke>{"add_smoke"},
    RecordedCall<set_light_by_number>{"set_light"},
    RecordedCall<set_light_by_name>{"set_light"},
    RecordedCall<set_door_by_number>{"set_door"},
    RecordedCall<set_door_by_name>{"set_door"},
    RecordedCall<&Director::set_keys>{"set_keys"},
    RecordedCall<&Director::enter_locker>{"enter_locker"},
    RecordedCall<&Director::leave_locker>{"leave_locker"},
    RecordedCall<&Director::knock_out>{"knock_out"},
    RecordedCall<&Director::wake>{"wake"},
    RecordedCall<&Director::interrupt>{"interrupt"},
    RecordedCall<&Director::resume>{"resume"},
    RecordedCall<&Director::alert>{"alert"},
    RecordedCall<&Director::add_sighting>{"add_sighting"},
    RecordedCall<&Director::calm>{"calm"},
    RecordedCall<&Director::set_camera>{"set_camera"},
    RecordedCall<&Director::raise_alarm>{"raise_alarm"},
    RecordedCall<&Director::end_alarm>{"end_alarm"},
    RecordedCall<set_whole_mind>{"set_mind"},
    RecordedCall<&Director::clear_mind>{"clear_mind"},
    RecordedCall<&Director::finish_bark>{"finish_bark"},
    RecordedCall<&Director::set_barks>{"set_barks"},
    RecordedCall<&Director::prompt_bark>{"prompt_bark"},
    RecordedCall<set_bark_number>{"set_bark_fact"},
    RecordedCall<set_bark_word>{"set_bark_fact"},
    RecordedCall<&Director::set_players>{"set_players"},
    RecordedCall<&Director::set_patrol>{"set_patrol"},
    RecordedCall<&Director::set_search>{"set_search"},
    RecordedCall<&Director::set_senses>{"set_senses"},
    RecordedCall<&Director::set_view>{"set_view"},
};

/// An argument as a recording holds it: with its own memory, and as wide on every platform.
template <typename Value>
Value stored(const Value& value) {
  return value;
}
inline std::uint64_t stored(std::size_t number) { return number; }
inline std::string stored(std::string_view word) { return std::string(word); }
template <typename Item>
std::vector<Item> stored(std::span<const Item> items) {
  return {items.begin(), items.end()};
}

/// Only its type is of use.
template <typename Returned, typename... Parameters>
std::tuple<decltype(stored(std::declval<Parameters>()))...> stored_parameters(Returned (Director::*)(Parameters...));
template <auto method>
using StoredArguments = decltype(stored_parameters(method));

// arguments.cpp. An archive that reads these should take any value, so that what the director refused is refused again.
void transfer_argument(Archive& archive, AgentId& id);
void transfer_argument(Archive& archive, EvidenceId& id);
void transfer_argument(Archive& archive, DoorState& state);
void transfer_argument(Archive& archive, Pose& pose);
void transfer_argument(Archive& archive, Stop& stop);
void transfer_argument(Archive& archive, Orders& orders);
void transfer_argument(Archive& archive, GuardDef& def);
void transfer_argument(Archive& archive, IntruderDef& def);
void transfer_argument(Archive& archive, CameraDef& def);
void transfer_argument(Archive& archive, Presence& presence);
void transfer_argument(Archive& archive, Noise& noise);
void transfer_argument(Archive& archive, Evidence& evidence);
void transfer_argument(Archive& archive, Smoke& smoke);
void transfer_argument(Archive& archive, Script& script);
void transfer_argument(Archive& archive, BarksDef& def);
void transfer_argument(Archive& archive, PatrolDef& def);
void transfer_argument(Archive& archive, SearchDef& def);
void transfer_argument(Archive& archive, SensesDef& def);
void transfer_argument(Archive& archive, MindDef& def);
/// Its names. On reading, it gets a function that knows nothing wherever it had one.
void transfer_argument(Archive& archive, Vocabulary& own);
void transfer_argument(Archive& archive, Temper& temper);

template <typename Plain>
auto transfer_argument(Archive& archive, Plain& value) -> decltype(archive.field(value)) {
  archive.field(value);
}

template <typename Item>
void transfer_argument(Archive& archive, std::vector<Item>& items) {
  archive.list(items, [&](Item& item) { transfer_argument(archive, item); });
}

template <typename... Values>
void transfer_arguments(Archive& archive, std::tuple<Values...>& arguments) {
  std::apply([&](Values&... values) { (transfer_argument(archive, values), ...); }, arguments);
}

}  // namespace skulk
