#include "engine/minds/packet.h"

#include "core/failure.h"
#include "formats/vocabulary_file.h"
#include "games/mind_hosts.h"

namespace skulk::studio {

PacketShelf read_shelf(const JsonNode& request) {
  PacketShelf shelf;
  for (const JsonNode& file : request.items("files"))
    shelf.files.emplace_back(file["name"].string(), file["text"].string());
  return shelf;
}

Result<Vocabulary> vocabulary_of(const std::string& host, const PacketShelf& shelf) {
  if (auto own = own_vocabulary(host)) return std::move(*own);
  const auto file = shelf.find(host);
  if (!file && host.find_first_of("./\\") == std::string::npos)
    return failure(unknown_name("host", host, {own_hosts.begin(), own_hosts.end()}));
  if (!file) return failure(file);
  auto vocabulary = parse_vocabulary((*file)->second);
  if (!vocabulary) return failure((*file)->first + ": " + vocabulary.error().message);
  return vocabulary;
}

MindFile read_linted_packet(const JsonNode& request) {
  const PacketShelf shelf = read_shelf(request);
  MindFile file = combine_packets(request["name"].string(), request["text"].string(), shelf);
  const std::string host = file.def.host;
  const Result<Vocabulary> vocabulary = vocabulary_of(host, shelf);
  if (!vocabulary && !host.empty()) file.faults.push_back({file.host, vocabulary.error().message});
  lint_for_host(file, host, vocabulary ? &*vocabulary : nullptr);
  return file;
}

}  // namespace skulk::studio
