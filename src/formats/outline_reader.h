#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json_outline.h"

namespace skulk {

struct LineFault {
  int line = 1;
  std::string message;
  bool fatal = true;  ///< Or else the file can be used as it is.
};

/// The JSON in a file of at most `largest` bytes, a whole number of MiB.
tl::expected<JsonValue, LineFault> outline_of_file(std::string_view contents, std::size_t largest);

/// Takes values from a file that people write, and lists every fault. A value of the wrong kind is read as blank.
class OutlineReader {
 public:
  using Kind = JsonValue::Kind;

  /// Any object may have `remark_key`, which is not read.
  OutlineReader(std::string_view remark_key, std::size_t most_faults)
      : remark_key_(remark_key), most_faults_(most_faults) {}

  void refuse(const JsonValue& value, std::string message, bool fatal = true);
  /// That the root has `key`, and that it is 1. `what` is such as "a file of barks".
  bool expect_version(const JsonValue& root, std::string_view key, const char* what);
  bool expect(const JsonValue& value, Kind kind, const std::string& name, const char* wanted);
  bool expect_at_most(const JsonValue& list, std::size_t entries);
  /// As in a level, a key that looks like a slip is an error, and any other is passed over.
  void expect_keys(const JsonValue& object, std::vector<std::string_view> keys);

  const JsonValue* member(const JsonValue& object, std::string_view key, Kind kind, const char* wanted);
  /// It is trimmed, unless the key is "text".
  std::string word(const JsonValue& object, std::string_view key);
  double number(const JsonValue& object, std::string_view key, double usual);
  bool flag(const JsonValue& object, std::string_view key, bool usual);
  /// One text may stand for a list of one.
  std::vector<std::string> words(const JsonValue& object, std::string_view key);
  std::span<const JsonValue> objects(const JsonValue& object, std::string_view key, const char* wanted = "an object");

  std::size_t errors() const { return errors_; }
  /// Whether the value was of the wrong kind.
  bool misread(const JsonValue& value) const { return misread_.contains(&value); }
  /// Takes the faults, by rising line.
  std::vector<LineFault> listed();

 private:
  std::string_view remark_key_;
  std::size_t most_faults_;
  std::vector<LineFault> faults_;
  LineFault unlisted_{0, ""};  // The first that there was no room for, or the first such error.
  std::size_t errors_ = 0;
  std::set<const JsonValue*> misread_;
};

}  // namespace skulk
