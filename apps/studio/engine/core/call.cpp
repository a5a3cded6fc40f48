#include "engine/core/call.h"

#include <utility>

#include "formats/text.h"

namespace skulk::studio {
namespace {

const Area* latest_area = nullptr;

}  // namespace

Area::Area(std::string_view name, std::span<const Call> calls) noexcept
    : name_(name), calls_(calls), next_(std::exchange(latest_area, this)) {}

const Call* Area::find(std::string_view name) {
  const std::size_t dot = name.find('.');
  if (dot == std::string_view::npos) return nullptr;
  for (const Area* area = latest_area; area; area = area->next_) {
    if (area->name_ != name.substr(0, dot)) continue;
    for (const Call& call : area->calls_)
      if (call.name == name.substr(dot + 1)) return &call;
  }
  return nullptr;
}

Result<Reply> Area::dispatch(std::string_view name, std::string_view json, std::span<const std::byte> bytes) {
  const Call* call = find(name);
  if (!call) return failure("the engine has no call named " + in_quotes(name));
  JsonProblems problems;
  auto root = JsonNode::parse(json.empty() ? "{}" : json, problems);
  if (!root) return failure(root);
  auto reply = call->answer({std::move(*root), bytes});
  if (problems.error) return failure(problems.error->message);
  return reply;
}

}  // namespace skulk::studio
