#include "engine/minds/axis_json.h"

#include "behaviour/utility/curves.h"
#include "engine/core/json.h"

namespace skulk::studio {

JsonText axis_text(const Axis& axis) {
  const Curve& curve = axis.curve;
  return JsonText::object()
      .set("name", JsonText::string(axis.name))
      .set("concern", JsonText::string(axis.concern))
      .set("from", JsonText::number(axis.from))
      .set("to", JsonText::number(axis.to))
      .set("curve", choice_text(curve.kind, curve_names))
      .set("slope", JsonText::number(curve.slope))
      .set("shape", JsonText::number(curve.shape))
      .set("rise", JsonText::number(curve.rise))
      .set("shift", JsonText::number(curve.shift))
      .set("threshold", JsonText::number(curve.threshold))
      .set("above", JsonText::flag(curve.above));
}

Result<Axis> read_axis(const JsonNode& node) {
  Axis axis;
  read_if(node, "from", axis.from);
  read_if(node, "to", axis.to);
  read_if(node, "curve", axis.curve.kind, curve_names);
  read_if(node, "slope", axis.curve.slope);
  read_if(node, "shape", axis.curve.shape);
  read_if(node, "rise", axis.curve.rise);
  read_if(node, "shift", axis.curve.shift);
  read_if(node, "threshold", axis.curve.threshold);
  read_if(node, "above", axis.curve.above);
  return check_axis(axis).map([&] { return axis; });
}

}  // namespace skulk::studio
