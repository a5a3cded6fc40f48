#pragma once

#include <vector>

#include "director/recording/entries.h"
#include "director/recording/pieces.h"
#include "skulk/recording.h"

namespace skulk {

/// Writes down each call before the director runs it.
class Recorder {
 public:
  Recorder(const Director& director, RecordingDef def);

  template <auto method, typename... Arguments>
  void add_call(const Arguments&... given) {
    constexpr Index number = recorded_calls.number_of<method>();
    static_assert(number < recorded_calls.names.size(), "add the method to recorded_calls");
    StoredArguments<method> arguments(stored(given)...);
    begin_entry(static_cast<EntryKind>(static_cast<Index>(EntryKind::first_call) + number));
    transfer_arguments(open_, arguments);
    end_call(def_.every_call);
  }
  void change_world(const World& world);
  void begin_step(const Director& director, double seconds);
  void end_step(const Director& director);

  void take(std::vector<std::byte>& bytes);
  /// Gives what is left, with the end.
  std::vector<std::byte> finish(const Director& director);

 private:
  void begin_entry(EntryKind kind);
  void add_world(const World& world);
  /// Adds the minds that the game has changed by itself since the last step.
  void add_changed_minds(const Director& director);
  void end_call(bool urgent);
  void close_piece();
  void hand_over();

  RecordingDef def_;
  Archive open_;  // The contents of the next piece.
  PieceWriter writer_;
  std::vector<std::byte> closed_;  // Pieces that the host does not have yet.
};

}  // namespace skulk
