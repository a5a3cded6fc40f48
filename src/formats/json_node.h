#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/error.h"

namespace skulk {

/// What reading a document has found wrong. Only the first error is kept, and reads after it give blank values, so a
/// reader can go straight through and look once at the end.
struct JsonProblems {
  std::optional<Error> error;
  std::vector<std::string> warnings;
};

/// A value of a JSON document that knows where it is, for messages such as `walls[3].points[0]`.
class JsonNode {
 public:
  /// Comments are allowed. A key that is repeated is refused, as one of its values would be lost. So is JSON
  /// that is past the limits of json_survey.h, before any of it is parsed.
  static Result<JsonNode> parse(std::string_view text, JsonProblems& problems);

  bool is_object() const;
  bool is_list() const;
  /// Whether it is a number that is written with a point or an exponent.
  bool is_decimal() const;
  /// Whether this is an object with that key, and its value is not null.
  bool has(std::string_view key) const;
  /// A missing key is an error.
  JsonNode operator[](std::string_view key) const;
  std::vector<JsonNode> items() const;
  /// The items of the list at `key`; none if the key is absent.
  std::vector<JsonNode> items(std::string_view key) const;
  /// Of an object, in the order of the alphabet.
  std::vector<std::string> keys() const;
  /// A text as it is, a number or a flag as it is written, or a list of these with commas between. 3.0 is spelt 3.
  std::string spelt() const;
  double number() const;
  /// From 0 to `highest`. Scripts may write 3 as 3.0.
  std::size_t whole_number(std::size_t highest) const;
  bool flag() const;
  std::string string() const;
  /// Which of the words it is.
  std::size_t choice(std::span<const std::string_view> words) const;

  /// Any other key is an error if it looks like a slip for one of these, and a warning if not.
  void expect_keys(const std::vector<std::string_view>& keys) const;
  void refuse(const std::string& reason) const;
  void warn(std::string warning) const;
  /// Whether anything in the document has been refused.
  bool failed() const { return problems_->error.has_value(); }

 private:
  JsonNode(std::shared_ptr<const nlohmann::json> value, std::string path, JsonProblems& problems);
  JsonNode child(const nlohmann::json& value, std::string path) const;
  bool expect(bool holds, const char* wanted) const;

  std::shared_ptr<const nlohmann::json> value_;  // Shares the ownership of the whole document.
  std::string path_;
  JsonProblems* problems_;
};

}  // namespace skulk
