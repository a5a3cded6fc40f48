#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled/map.h"

namespace skulk::tiled {

/// Adds a warning, unless there are many already.
void warn(std::vector<std::string>& warnings, std::string warning);

/// The properties that hold for a thing: its own, then its tile's, then its layer's and its groups'. A game has
/// properties of its own, which may share a name with Skulk's, so one that does not fit is passed over with a warning.
class Settings {
 public:
  /// Any of the three may be missing. `title` names the thing in warnings.
  Settings(const Tags* own, const Tile* tile, const Layer* layer, std::string title,
           std::vector<std::string>& warnings);

  const std::string* find(std::string_view key) const;
  // Each of these leaves `value` as it is if the property is absent.
  void read(std::string_view key, bool& value) const;
  void read(std::string_view key, double& value, double lowest, double highest) const;
  /// Warns of a property of its own that looks like a slip for one of these.
  void expect(std::span<const std::string_view> keys) const;

 private:
  std::vector<const Tags*> chain_;
  const Tags* own_;
  std::string title_;
  std::vector<std::string>& warnings_;
};

}  // namespace skulk::tiled
