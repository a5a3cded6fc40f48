#pragma once

#include <optional>
#include <string>
#include <vector>

#include "director/minds/host_answers.h"
#include "director/recording/calls.h"

// The contents of a recording are a WorldEntry, a snapshot, and entries, each after its kind.
namespace skulk {

enum class EntryKind : Index {
  step = 0,     ///< Its seconds.
  outcome = 1,  ///< It follows its step, unless that never ended.
  world = 2,
  mind = 3,
  first_call = 16,  ///< And on, as in `recorded_calls`.
};

/// The world at the start, or a call of `set_world`.
struct WorldEntry {
  std::uint64_t fingerprint = 0;
  bool host_sight = false;
  std::string saved;  ///< Empty unless the recording holds its worlds.

  void transfer(Archive& archive) { archive.fields(fingerprint, host_sight, saved); }
};

/// A mind as the game left it, through the pointer that `Director::mind` gave.
struct MindEntry {
  AgentId guard;
  std::optional<MindDef> def;  ///< If that may have changed.
  std::string state;

  void transfer(Archive& archive) {
    transfer_argument(archive, guard);
    archive.optional(def, [&](MindDef& present) { transfer_argument(archive, present); });
    archive.field(state);
  }
};

struct OutcomeEntry {
  struct Answered {
    AgentId guard;
    HostAnswers answers;
  };

  std::uint64_t digest = 0;
  std::vector<Answered> answered;

  void transfer(Archive& archive) {
    archive.field(digest);
    archive.list(answered, [&](Answered& one) {
      transfer_argument(archive, one.guard);
      one.answers.transfer(archive);
    });
  }
};

inline std::string letters_of(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Of what a step gave the host: every intent, state and meter, and the events.
std::uint64_t step_digest(const Director& director);

}  // namespace skulk
