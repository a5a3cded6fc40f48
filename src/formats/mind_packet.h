#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/outline_reader.h"
#include "skulk/mind.h"

namespace skulk {

inline constexpr std::size_t largest_packet = std::size_t{1} << 20U;  ///< Bytes.

template <typename Value>
struct OnLine {
  Value value;
  int line = 1;
};

/// One file as it is written, before it is combined with any other.
struct MindPacket {
  std::string name;
  OnLine<std::string> host;
  std::optional<OnLine<double>> spread;
  std::vector<OnLine<std::string>> packets;
  std::vector<OnLine<Axis>> axes;
  std::vector<OnLine<MindAction>> actions;
  std::vector<OnLine<Trait>> traits;
  std::vector<OnLine<Trait>> ranks;  ///< By the name of the action.
  std::vector<OnLine<std::string>> without;
  std::vector<LineFault> faults;
};

/// Reads all that it can. Of the faults, it finds those in how the file is written.
MindPacket read_packet(std::string_view contents);
/// Whether a file is meant to be a packet, sound or not.
bool is_mind_packet(std::string_view contents);

}  // namespace skulk
