#include "behaviour/patrol/lookahead/gain_kernel.h"

namespace skulk {
namespace {

struct Avx2 {};

}  // namespace

float sum_gain_avx2(PlannedView view, const GainTables& tables) { return sum_gain<Avx2>(view, tables); }

}  // namespace skulk
