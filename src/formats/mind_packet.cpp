#include "formats/mind_packet.h"

#include <algorithm>
#include <set>

#include "behaviour/utility/curves.h"
#include "behaviour/utility/mind_faults.h"
#include "formats/files.h"
#include "formats/json_survey.h"
#include "formats/text.h"

namespace skulk {
namespace {

bool curve_uses(CurveKind kind, std::string_view key) {
  if ((key == "threshold" || key == "above") != (kind == CurveKind::boolean)) return false;
  return !(kind == CurveKind::linear && key == "shape") && !(kind == CurveKind::logit && key == "shift");
}

class PacketReader : OutlineReader {
 public:
  PacketReader() : OutlineReader("about", most_mind_faults) {}

  MindPacket read(const JsonValue& root) {
    MindPacket packet;
    if (expect_version(root, "skulk_mind", "a packet of a mind")) read_into(packet, root);
    packet.faults = listed();
    return packet;
  }

 private:
  void read_into(MindPacket& packet, const JsonValue& root) {
    expect_keys(root,
                {"skulk_mind", "name", "host", "packets", "spread", "axes", "actions", "ranks", "without", "traits"});
    packet.name = word(root, "name");
    if (const JsonValue* host = root.find("host")) packet.host = {word(root, "host"), host->line};
    if (const JsonValue* spread = root.find("spread")) packet.spread = {number(root, "spread", 0), spread->line};
    packet.packets = names(root, "packets");
    packet.without = names(root, "without");
    for (const JsonValue* axis : named_objects(root, "axes")) packet.axes.push_back({read_axis(*axis), axis->line});
    for (const JsonValue* action : named_objects(root, "actions"))
      packet.actions.push_back({read_action(*action), action->line});
    for (const JsonValue* rank : entries(root, "ranks", R"(an object such as {"flee": 2})"))
      if (expect(*rank, Kind::number, "the rank of " + in_quotes(rank->key), "a number"))
        packet.ranks.push_back({{std::string(trimmed(rank->key)), rank->number}, rank->line});
    for (const JsonValue* trait : entries(root, "traits", R"(an object such as {"courage": 0.5})")) {
      if (trait->kind != Kind::text)
        expect(*trait, Kind::number, "the trait " + in_quotes(trait->key), "a number or a word");
      packet.traits.push_back(
          {{std::string(trimmed(trait->key)), trait->number, std::string(trimmed(trait->text))}, trait->line});
    }
  }

  std::vector<OnLine<std::string>> names(const JsonValue& object, std::string_view key) {
    std::vector<OnLine<std::string>> found;
    const std::vector<std::string> texts = words(object, key);
    const JsonValue* list = object.find(key);
    for (std::size_t item = 0; item < texts.size() && expect_at_most(*list, most_mind_parts); ++item) {
      const JsonValue& value = list->items.empty() ? *list : list->items[item];
      if (!misread(value)) found.push_back({texts[item], value.line});
    }
    return found;
  }

  std::vector<const JsonValue*> named_objects(const JsonValue& root, std::string_view key) {
    std::vector<const JsonValue*> found;
    std::set<std::string_view> seen;
    for (const JsonValue& object : objects(root, key)) {
      if (!expect_at_most(*root.find(key), most_mind_parts)) break;
      if (misread(object)) continue;
      found.push_back(&object);
      const JsonValue* name = object.find("name");
      if (name == nullptr) {
        refuse(object, "each of " + in_quotes(key) + R"( needs a "name")");
      } else if (name->kind == Kind::text && !seen.insert(trimmed(name->text)).second) {
        refuse(*name, "two of " + in_quotes(key) + " are called " + in_quotes(name->text));
      }
    }
    return found;
  }

  std::vector<const JsonValue*> entries(const JsonValue& root, std::string_view key, const char* wanted) {
    std::vector<const JsonValue*> found;
    const JsonValue* object = member(root, key, Kind::object, wanted);
    if (object == nullptr || !expect_at_most(*object, most_mind_parts)) return found;
    std::set<std::string_view> seen;
    for (const JsonValue& item : object->items) {
      if (!seen.insert(trimmed(item.key)).second) refuse(item, "the key " + in_quotes(item.key) + " is given twice");
      found.push_back(&item);
    }
    return found;
  }

  CurveKind read_kind(const JsonValue& object) {
    const JsonValue* given = member(object, "curve", Kind::text, "text in quotes");
    if (given == nullptr) return CurveKind::linear;
    const auto* found = std::find(curve_names.begin(), curve_names.end(), trimmed(given->text));
    if (found != curve_names.end()) return static_cast<CurveKind>(found - curve_names.begin());
    refuse(*given, unknown_name("curve", given->text, {curve_names.begin(), curve_names.end()}));
    return CurveKind::linear;
  }

  Axis read_axis(const JsonValue& object) {
    const std::size_t errors_before = errors();
    expect_keys(object,
                {"name", "concern", "from", "to", "curve", "slope", "shape", "rise", "shift", "threshold", "above"});
    Axis axis{word(object, "name"), word(object, object.find("concern") == nullptr ? "name" : "concern")};
    axis.from = number(object, "from", axis.from);
    axis.to = number(object, "to", axis.to);
    Curve& curve = axis.curve;
    curve = {read_kind(object),
             number(object, "slope", curve.slope),
             number(object, "shape", curve.shape),
             number(object, "rise", curve.rise),
             number(object, "shift", curve.shift),
             number(object, "threshold", curve.threshold),
             flag(object, "above", curve.above)};
    if (errors() > errors_before) return axis;
    for (const std::string_view key : {"slope", "shape", "rise", "shift", "threshold", "above"}) {
      if (const JsonValue* given = object.find(key); given != nullptr && !curve_uses(curve.kind, key)) {
        const std::string kind(curve_names[static_cast<std::size_t>(curve.kind)]);
        refuse(*given, "axis " + in_quotes(axis.name) + ": a " + kind + " curve ignores " + in_quotes(key), false);
      }
    }
    return axis;
  }

  MindAction read_action(const JsonValue& object) {
    expect_keys(object, {"name", "channel", "behaviour", "target", "axes", "rank", "commitment", "hold", "urgent",
                         "cooldown", "skill"});
    return {.name = word(object, "name"),
            .channel = word(object, "channel"),
            .behaviour = word(object, "behaviour"),
            .target = word(object, "target"),
            .axes = words(object, "axes"),
            .rank = number(object, "rank", 1),
            .commitment = number(object, "commitment", 0),
            .hold = number(object, "hold", 0),
            .urgent = flag(object, "urgent", false),
            .cooldown = number(object, "cooldown", 0),
            .skill = number(object, "skill", 0)};
  }
};

}  // namespace

MindPacket read_packet(std::string_view contents) {
  const auto root = outline_of_file(contents, largest_packet);
  if (root) return PacketReader().read(*root);
  MindPacket unread;
  unread.faults = {root.error()};
  return unread;
}

bool is_mind_packet(std::string_view contents) {
  if (is_world(contents)) return false;
  std::string storage;
  const std::string_view text = decode_text(contents.substr(0, largest_packet), storage);
  const auto survey = survey_json(text);
  if (survey && std::any_of(survey->keys.begin(), survey->keys.end(),
                            [](std::string_view key) { return is_slip_for(key, "skulk_mind"); }))
    return true;
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  if (has("\"skulk_level\"") || has("\"skulk_barks\"")) return false;
  return has("skulk_mind") || (has("\"axes\"") && (has("\"actions\"") || has("\"concern\"")));
}

}  // namespace skulk
