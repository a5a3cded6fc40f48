#include "formats/tiled/settings.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "formats/text.h"
#include "formats/tiled/names.h"

namespace skulk::tiled {

void warn(std::vector<std::string>& warnings, std::string warning) {
  constexpr std::size_t most_warnings = 20;
  if (warnings.size() < most_warnings && std::find(warnings.begin(), warnings.end(), warning) == warnings.end())
    warnings.push_back(std::move(warning));
}

Settings::Settings(const Tags* own, const Tile* tile, const Layer* layer, std::string title,
                   std::vector<std::string>& warnings)
    : own_(own), title_(std::move(title)), warnings_(warnings) {
  if (own != nullptr) chain_.push_back(own);
  if (tile != nullptr) chain_.push_back(&tile->tags);
  for (; layer != nullptr; layer = layer->group) chain_.push_back(&layer->tags);
}

const std::string* Settings::find(std::string_view key) const {
  for (const Tags* tags : chain_)
    if (const std::string* value = tags->property(key)) return value;
  return nullptr;
}

void Settings::read(std::string_view key, bool& value) const {
  if (const std::string* found = find(key)) value = is_true(*found);
}

void Settings::read(std::string_view key, double& value, double lowest, double highest) const {
  const std::string* found = find(key);
  if (found == nullptr) return;
  const auto number = parse_number(*found);
  if (number && *number >= lowest && *number <= highest) {
    value = *number;
    return;
  }
  warn(warnings_, title_ + " has " + std::string(key) + " " + in_quotes(*found) +
                      ", which is ignored, as it is not a number from " + text(lowest) + " to " + text(highest));
}

void Settings::expect(std::span<const std::string_view> keys) const {
  if (own_ == nullptr) return;
  for (const auto& [key, value] : own_->properties) {
    const auto meant = key.size() > 3 ? likely_meant(key, keys) : std::nullopt;
    if (meant && *meant != key)
      warn(warnings_, title_ + " has the property " + in_quotes(key) + ", which is ignored; did you mean " +
                          in_quotes(*meant) + "?");
  }
}

}  // namespace skulk::tiled
