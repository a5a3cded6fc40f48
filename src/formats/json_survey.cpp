#include "formats/json_survey.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/failure.h"

namespace skulk {
namespace {

constexpr std::size_t most_surveyed_keys = 1000;
constexpr std::size_t shortest_long_text = 1U << 16U;  // Bytes.

constexpr std::array<bool, 256> json_marks = [] {
  std::array<bool, 256> marks{};
  for (const char mark : std::string_view("[]{},:\"/")) marks[static_cast<unsigned char>(mark)] = true;
  return marks;
}();

/// The quotation mark that ends the text which opens at `start`, or the end.
std::size_t end_of_quoted(std::string_view text, std::size_t start) {
  for (std::size_t end = text.find('"', start + 1); end != std::string_view::npos; end = text.find('"', end + 1))
    if ((end - text.find_last_not_of('\\', end - 1)) % 2 == 1) return end;
  return text.size();
}

/// The last byte of the comment that opens at `start`, if one does. It must end where the parser ends it.
std::size_t end_of_comment(std::string_view text, std::size_t start) {
  if (text.substr(start).starts_with("/*")) return std::min(text.find("*/", start + 2), text.size()) + 1;
  if (!text.substr(start).starts_with("//")) return start;
  while (start < text.size() && text[start] != '\n' && text[start] != '\r' && text[start] != '\0') ++start;
  return start;
}

tl::unexpected<Error> too_much_json(std::size_t limit, const char* what) {
  return failure("the JSON has more than the limit of " + std::to_string(limit) + " " + what);
}

}  // namespace

bool JsonSurvey::has(std::string_view key) const { return std::find(keys.begin(), keys.end(), key) != keys.end(); }

Result<JsonSurvey> survey_json(std::string_view text, const JsonLimits& limits) {
  JsonSurvey survey;
  std::size_t containers = 0;
  std::size_t values = 1;  // One more for each comma, and for the first item of each container, even if it is empty.
  int depth = 0;
  std::string_view quoted;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!json_marks[static_cast<unsigned char>(text[at])]) continue;
    switch (text[at]) {
      case '[':
      case '{':
        if (++depth > deepest_json)
          return failure("the JSON is nested more than " + std::to_string(deepest_json) + " deep");
        if (++containers > limits.containers) return too_much_json(limits.containers, "points, lists and objects");
        [[fallthrough]];
      case ',':
        if (++values > limits.values) return too_much_json(limits.values, "values");
        break;
      case '"':
        quoted = text.substr(at + 1, end_of_quoted(text, at) - at - 1);
        if (quoted.size() >= shortest_long_text) survey.long_texts.push_back(quoted);
        at += quoted.size() + 1;
        break;
      case ':':
        if (depth == 1 && survey.keys.size() < most_surveyed_keys) survey.keys.push_back(quoted);
        break;
      case '/':
        survey.has_comments = survey.has_comments || end_of_comment(text, at) > at;
        at = end_of_comment(text, at);
        break;
      default:
        depth = std::max(depth - 1, 0);
    }
  }
  return survey;
}

}  // namespace skulk
