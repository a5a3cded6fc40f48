// The calls that read and check a packet.
#include "behaviour/utility/curves.h"
#include "engine/core/call.h"
#include "engine/minds/axis_json.h"
#include "engine/minds/packet.h"
#include "formats/bark_file.h"
#include "formats/mind_packet.h"
#include "formats/text_file.h"
#include "formats/vocabulary_file.h"
#include "games/mind_hosts.h"
#include "skulk/mind_files.h"

namespace skulk::studio {
namespace {

JsonText action_text(const MindAction& action) {
  return JsonText::object()
      .set("name", JsonText::string(action.name))
      .set("channel", JsonText::string(action.channel))
      .set("behaviour", JsonText::string(action.behaviour))
      .set("target", JsonText::string(action.target))
      .set("axes", JsonText::list_of(action.axes, JsonText::string))
      .set("rank", JsonText::number(action.rank))
      .set("commitment", JsonText::number(action.commitment))
      .set("hold", JsonText::number(action.hold))
      .set("urgent", JsonText::flag(action.urgent))
      .set("cooldown", JsonText::number(action.cooldown))
      .set("skill", JsonText::number(action.skill));
}

JsonText trait_text(const Trait& trait) {
  return JsonText::object()
      .set("name", JsonText::string(trait.name))
      .set("value", trait.word.empty() ? JsonText::number(trait.number) : JsonText::string(trait.word));
}

/// Each part, with the file that it came from.
template <typename Part>
JsonText parts_text(const std::vector<Part>& parts, const std::vector<PacketPlace>& places,
                    JsonText (*text_of)(const Part&)) {
  JsonText list = JsonText::list();
  for (std::size_t part = 0; part < parts.size(); ++part)
    list.add(text_of(parts[part]).set("file", JsonText::string(places[part].file)));
  return list;
}

JsonText packet_fault_text(const PacketFault& fault) {
  return JsonText::object()
      .set("file", JsonText::string(fault.place.file))
      .set("line", JsonText::number(fault.place.line))
      .set("message", JsonText::string(fault.message))
      .set("fatal", JsonText::flag(fault.fatal));
}

/// {name, text, files} gives the mind that they make together, as far as it can be read, and its faults.
Result<Reply> check_packet(const Request& request) {
  const MindFile file = read_linted_packet(request.json);
  return Reply{JsonText::object()
                   .set("name", JsonText::string(file.def.name))
                   .set("host", JsonText::string(file.def.host))
                   .set("spread", JsonText::number(file.def.spread))
                   .set("axes", parts_text(file.def.axes, file.axes, axis_text))
                   .set("actions", parts_text(file.def.actions, file.actions, action_text))
                   .set("traits", parts_text(file.def.traits, file.traits, trait_text))
                   .set("faults", JsonText::list_of(file.faults, packet_fault_text))};
}

/// {host, files} gives a vocabulary's file.
Result<Reply> tell_vocabulary(const Request& request) {
  return vocabulary_of(request.json["host"].string(), read_shelf(request.json)).map([](const Vocabulary& vocabulary) {
    return Reply{vocabulary_json(vocabulary)};
  });
}

/// The packets, hosts and curves that Skulk has, and an axis and an action with nothing given.
Result<Reply> tell_built_in(const Request& /*request*/) {
  const auto packet_text = [](const std::string& name) {
    return JsonText::object().set("name", JsonText::string(name)).set("text", JsonText::string(*packet_bytes(name)));
  };
  return Reply{JsonText::object()
                   .set("packets", JsonText::list_of(built_in_packets(), packet_text))
                   .set("hosts", JsonText::list_of(own_hosts, JsonText::string))
                   .set("curves", JsonText::list_of(curve_names, JsonText::string))
                   .set("axis", axis_text({}))
                   .set("action", action_text({}))};
}

/// The bytes of a file, in any encoding that Skulk reads, give its text and what it seems to be.
Result<Reply> decode_document(const Request& request) {
  std::string storage;
  return text_of_file(request.text(), storage).map([](std::string_view text) {
    const auto kind = [&] {
      if (text.find("\"skulk_vocabulary\"") != std::string_view::npos) return "vocabulary";
      if (is_mind_packet(text)) return "mind";
      return is_bark_file(text) ? "barks" : "other";
    };
    return Reply{JsonText::object().set("text", JsonText::string(text)).set("kind", JsonText::string(kind()))};
  });
}

constexpr auto packet_calls = std::to_array<Call>({{"check", check_packet},
                                                   {"vocabulary", tell_vocabulary},
                                                   {"built_in", tell_built_in},
                                                   {"decode", decode_document}});
const Area packet_area("minds", packet_calls);

}  // namespace
}  // namespace skulk::studio
