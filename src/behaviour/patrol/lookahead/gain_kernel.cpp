#include "behaviour/patrol/lookahead/gain_kernel.h"

namespace skulk {
namespace {

struct Baseline {};

}  // namespace

void sum_gains_baseline(const BlockView* first, const BlockView* last, const GainTables& tables, Glances& glances) {
  sum_gains<Baseline>(first, last, tables, glances);
}

}  // namespace skulk
