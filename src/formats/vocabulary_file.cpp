#include "formats/vocabulary_file.h"

#include <algorithm>

#include "behaviour/utility/mind_faults.h"
#include "core/failure.h"
#include "formats/mind_packet.h"
#include "formats/text.h"

namespace skulk {
namespace {

class VocabularyReader : public OutlineReader {
 public:
  VocabularyReader() : OutlineReader("about", most_mind_faults) {}

  Vocabulary read(const JsonValue& root) {
    Vocabulary vocabulary;
    if (!expect_version(root, "skulk_vocabulary", "a vocabulary")) return vocabulary;
    expect_keys(root, {"skulk_vocabulary", "channels", "targets", "concerns"});
    for (const JsonValue& list : root.items) expect_at_most(list, most_mind_parts);
    for (const std::string& kind : words(root, "targets")) vocabulary.targets.push_back({kind});
    for (const JsonValue& channel : objects(root, "channels")) {
      expect_keys(channel, {"name", "behaviours"});
      vocabulary.channels.push_back({name_of(channel), words(channel, "behaviours")});
    }
    const std::vector<std::string_view> kinds = names_in(vocabulary.targets);
    for (const JsonValue& concern : objects(root, "concerns"))
      if (errors() == 0) vocabulary.concerns.push_back(read_concern(concern, kinds));
    return vocabulary;
  }

 private:
  std::string name_of(const JsonValue& object) {
    std::string name = word(object, "name");
    if (name.empty()) refuse(object, R"(each channel and concern needs a "name")");
    return name;
  }

  Concern read_concern(const JsonValue& object, const std::vector<std::string_view>& kinds) {
    expect_keys(object, {"name", "describes", "lowest", "highest", "meaning"});
    Concern concern{name_of(object), words(object, "describes"), number(object, "lowest", 0),
                    number(object, "highest", 1), word(object, "meaning")};
    const std::string subject = "concern " + in_quotes(concern.name) + ": ";
    if (concern.lowest > concern.highest)
      refuse(object,
             subject + "lowest is " + text(concern.lowest) + ", which is above highest, " + text(concern.highest));
    for (const std::string& kind : concern.describes)
      if (errors() == 0 && kind != "*" && std::find(kinds.begin(), kinds.end(), kind) == kinds.end())
        refuse(object, subject + unknown_name("kind of target", kind, kinds));
    return concern;
  }
};

}  // namespace

Result<Vocabulary> parse_vocabulary(std::string_view contents) {
  const auto refusal = [](const LineFault& fault) {
    return failure("line " + std::to_string(fault.line) + ": " + fault.message);
  };
  const auto root = outline_of_file(contents, largest_packet);
  if (!root) return refusal(root.error());
  VocabularyReader reader;
  Vocabulary vocabulary = reader.read(*root);
  for (const LineFault& fault : reader.listed())
    if (fault.fatal) return refusal(fault);
  return vocabulary;
}

JsonText vocabulary_json(const Vocabulary& vocabulary) {
  const auto bound = [](double value) { return JsonText::number(std::clamp(value, -1e300, 1e300)); };
  const auto channel_json = [](const Channel& channel) {
    return JsonText::object()
        .set("name", JsonText::string(channel.name))
        .set("behaviours", JsonText::list_of(channel.behaviours, JsonText::string));
  };
  const auto concern_json = [&](const Concern& concern) {
    return JsonText::object()
        .set("name", JsonText::string(concern.name))
        .set("describes", JsonText::list_of(concern.describes, JsonText::string))
        .set("lowest", bound(concern.lowest))
        .set("highest", bound(concern.highest))
        .set("meaning", JsonText::string(concern.meaning));
  };
  return JsonText::object()
      .set("skulk_vocabulary", JsonText::number(1))
      .set("channels", JsonText::list_of(vocabulary.channels, channel_json))
      .set("targets", JsonText::list_of(names_in(vocabulary.targets), JsonText::string))
      .set("concerns", JsonText::list_of(vocabulary.concerns, concern_json));
}

}  // namespace skulk
