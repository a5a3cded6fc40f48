// The calls that plot and reshape an axis.
#include "behaviour/utility/curves.h"
#include "engine/core/call.h"
#include "engine/minds/axis_json.h"
#include "engine/minds/curve_handles.h"

namespace skulk::studio {
namespace {

JsonText handle_text(const CurveHandle& handle) {
  return JsonText::object()
      .set("name", JsonText::string(handle.name))
      .set("input", JsonText::number(handle.input))
      .set("score", JsonText::number(handle.score))
      .set("across", JsonText::flag(handle.moves_across))
      .set("up", JsonText::flag(handle.moves_up));
}

/// {axis, low, high, count} gives the scores that a mind would get for so many even inputs, and the handles.
Result<Reply> plot_axis(const Request& request) {
  constexpr std::size_t most_samples = 4096;
  const auto axis = read_axis(request.json["axis"]);
  if (!axis) return failure(axis);
  const KernelAxis ready = kernel_axis(*axis);
  const double low = request.json["low"].number();
  const double high = request.json["high"].number();
  const std::size_t count = request.json["count"].whole_number(most_samples);
  JsonText scores = JsonText::list();
  for (std::size_t sample = 0; sample < count; ++sample) {
    const double share = sample == 0 ? 0 : static_cast<double>(sample) / static_cast<double>(count - 1);
    scores.add(JsonText::rounded(score_of(ready, low + (high - low) * share), 4));
  }
  return Reply{
      JsonText::object().set("scores", scores).set("handles", JsonText::list_of(handles_of(*axis), handle_text))};
}

/// {axis, handle, input, score} gives the axis with the handle there.
Result<Reply> move_handle(const Request& request) {
  const JsonNode& json = request.json;
  return read_axis(json["axis"]).map([&](const Axis& axis) {
    return Reply{
        axis_text(with_handle_at(axis, json["handle"].string(), json["input"].number(), json["score"].number()))};
  });
}

constexpr auto curve_calls = std::to_array<Call>({{"plot", plot_axis}, {"move_handle", move_handle}});
const Area curve_area("minds", curve_calls);

}  // namespace
}  // namespace skulk::studio
