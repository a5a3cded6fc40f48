#pragma once

#include <string_view>
#include <vector>

#include "skulk/error.h"

namespace skulk {

inline constexpr int deepest_json = 64;  ///< Levels of nesting; a level file needs 6.

struct JsonLimits {
  std::size_t containers = 5'000'000;  ///< Lists and objects. Each point of a level is one.
  std::size_t values = 20'000'000;     ///< Of any kind.
};

/// What can be told of JSON without parsing it. Each view is of the text between two quotation marks.
struct JsonSurvey {
  std::vector<std::string_view> keys;        ///< The first thousand of the outermost object.
  std::vector<std::string_view> long_texts;  ///< Of 64 KiB or more, such as a buffer in base64.
  bool has_comments = false;

  bool has(std::string_view key) const;
};

/// Refuses JSON that is past a limit, in one pass and in next to no memory. Malformed JSON is left to the parser.
Result<JsonSurvey> survey_json(std::string_view text, const JsonLimits& limits = {});

}  // namespace skulk
