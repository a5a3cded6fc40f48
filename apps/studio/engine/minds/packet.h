#pragma once

#include <optional>
#include <string>

#include "formats/json_node.h"
#include "formats/mind_file.h"

namespace skulk::studio {

/// The request's `files`, each {name, text}: the packets and vocabularies that a packet may name.
PacketShelf read_shelf(const JsonNode& request);
/// Of one of Skulk's own hosts, or from a file on the shelf.
Result<Vocabulary> vocabulary_of(const std::string& host, const PacketShelf& shelf);
/// {name, text, files}, combined and with every fault that `skulk lint` would list.
MindFile read_linted_packet(const JsonNode& request);

}  // namespace skulk::studio
