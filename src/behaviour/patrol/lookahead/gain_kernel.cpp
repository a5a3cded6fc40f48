#include "behaviour/patrol/lookahead/gain_kernel.h"

namespace skulk {
namespace {

struct Baseline {};

}  // namespace

float sum_gain_baseline(PlannedView view, const GainTables& tables) { return sum_gain<Baseline>(view, tables); }

}  // namespace skulk
