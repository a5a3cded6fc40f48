// Skulk's own hosts of minds, and what each asks of a packet.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "formats/mind_file.h"

namespace skulk {

inline constexpr std::array<std::string_view, 3> own_hosts{"bot", "arena", "guard"};

/// Nothing unless it is one of `own_hosts`.
std::optional<Vocabulary> own_vocabulary(std::string_view host);
/// As `lint_mind`, and then what that host would refuse besides.
void lint_for_host(MindFile& file, std::string_view host, const Vocabulary* vocabulary);

}  // namespace skulk
