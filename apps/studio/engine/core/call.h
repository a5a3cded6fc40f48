#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/failure.h"
#include "formats/json_node.h"
#include "formats/json_text.h"
#include "skulk/error.h"

namespace skulk::studio {

/// A fault that reading `json` finds is the call's error, whatever the call returns. So look at `json.failed()` before
/// changing anything.
struct Request {
  JsonNode json;
  std::span<const std::byte> bytes;

  std::string_view text() const { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
};

struct Reply {
  JsonText json = JsonText::object();
  std::vector<std::byte> bytes{};
};

struct Call {
  std::string_view name;
  Result<Reply> (*answer)(const Request& request);
};

/// Defining one of these as a constant offers its calls to the page, each as AREA.CALL. Several may share a name.
class Area {
 public:
  Area(std::string_view name, std::span<const Call> calls) noexcept;
  Area(const Area&) = delete;
  Area& operator=(const Area&) = delete;

  static Result<Reply> dispatch(std::string_view name, std::string_view json, std::span<const std::byte> bytes);

 private:
  static const Call* find(std::string_view name);

  std::string_view name_;
  std::span<const Call> calls_;
  const Area* next_;
};

}  // namespace skulk::studio
