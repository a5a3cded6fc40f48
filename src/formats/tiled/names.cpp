#include "formats/tiled/names.h"

#include <algorithm>
#include <array>

#include "formats/text.h"

namespace skulk::tiled {
namespace {

constexpr std::array<std::string_view, 11> usual_names = {"collision", "collisions", "collide",    "collides",
                                                          "collider",  "colliders",  "collidable", "wall",
                                                          "walls",     "solid",      "solids"};
/// These add nothing to a name, and the next turn it round.
constexpr std::array<std::string_view, 7> idle_words = {"layer", "map", "tile", "tiles", "object", "objects", "is"};
constexpr std::array<std::string_view, 4> denials = {"no", "non", "not", "without"};

bool is_among(std::string_view word, std::span<const std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool has_word(const std::vector<std::string>& words, std::span<const std::string_view> wanted) {
  return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return is_among(word, wanted); });
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
  const auto is_small = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) > 127;
  };
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  std::vector<std::string> words;
  char last = ' ';
  for (const char letter : name) {
    if (is_small(letter) || is_capital(letter)) {
      if (!is_capital(last) && (!is_small(last) || is_capital(letter))) words.emplace_back();
      words.back() += is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    last = letter;
  }
  return words;
}

bool is_true(std::string_view value) {
  constexpr std::array<std::string_view, 5> untrue = {"", "false", "no", "none", "off"};
  return !is_among(lower_case(value), untrue) && parse_number(value) != 0;
}

bool sounds_like_walls(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  const auto is_slip = [](const std::string& word) {
    return word.size() > 6 && likely_meant(word, std::span(usual_names).first(2));
  };
  return (has_word(words, usual_names) || std::any_of(words.begin(), words.end(), is_slip)) &&
         !has_word(words, denials);
}

Names Names::given(const std::vector<std::string>& names) {
  Names made;
  for (const std::string& name : names) made.keys_.push_back(key_of(name));
  made.take_shapes_ = std::find(made.keys_.begin(), made.keys_.end(), shapes_name) != made.keys_.end();
  return made;
}

Names Names::usual(bool loose) {
  Names made;
  made.keys_.assign(usual_names.begin(), usual_names.end());
  made.keys_.insert(made.keys_.end(), {"is_wall", "iswall", "is_solid", "issolid"});
  made.usual_ = made.take_shapes_ = true;
  made.loose_ = loose;
  return made;
}

bool Names::is_named(std::string_view name) const {
  if (name.empty()) return false;
  if (std::find(keys_.begin(), keys_.end(), key_of(name)) != keys_.end()) return true;
  if (!usual_) return false;
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, [](const std::string& word) { return is_among(word, idle_words); });
  return words.size() == 1 && is_among(words.front(), usual_names);
}

Verdict Names::of_properties(const Tags& tags) const {
  Verdict verdict;
  if (tags.properties.empty()) return verdict;
  for (const std::string_view key : keys_) {
    const std::size_t equals = key.find('=');
    const std::string* value = tags.property(key.substr(0, equals));
    if (value == nullptr || value->empty()) continue;
    if (equals != std::string_view::npos && key_of(*value) != key.substr(equals + 1)) continue;
    verdict = {equals != std::string_view::npos || is_true(*value), "with the property " + in_quotes(key)};
    if (verdict.meant) return verdict;
  }
  for (const char* key : {"blocks_movement", "blocks_sight"})
    if (const std::string* value = tags.property(key); usual_ && value != nullptr && is_true(*value))
      return {true, "with the property " + in_quotes(key)};
  return verdict;
}

Verdict Names::of(const Tags& tags) const {
  if (Verdict verdict = of_properties(tags); !verdict.reason.empty()) return verdict;
  if (is_named(tags.kind)) return {true, "of the class " + in_quotes(tags.kind)};
  if (is_named(tags.name)) return {true, "named " + in_quotes(tags.name)};
  return {};
}

Verdict Names::of(const Layer& layer) const {
  for (const Layer* next = &layer; next != nullptr; next = next->group) {
    const std::string& name = next->tags.name;
    if (const Verdict own = of(next->tags); !own.reason.empty()) return {own.meant, described(*next)};
    if (loose_ && has_word(words_of(name), usual_names) && !has_word(words_of(name), denials))
      return {true, described(*next)};
    if (!usual_ && next->group != nullptr && is_named(next->group->tags.name + "/" + name))
      return {true, described(*next)};
  }
  return {};
}

bool Names::speak_of(const Map& map) const {
  bool found = std::any_of(map.layers.begin(), map.layers.end(), [&](const Layer& layer) { return of(layer).meant; });
  each_tagged(map, [&](const Tags& tags) { found = found || of(tags).meant; });
  return found;
}

}  // namespace skulk::tiled
