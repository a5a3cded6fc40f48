#include "behaviour/patrol/lookahead/gain_kernel.h"

namespace skulk {
namespace {

struct Avx2 {};

}  // namespace

void sum_gains_avx2(const BlockView* first, const BlockView* last, const GainTables& tables, Glances& glances) {
  sum_gains<Avx2>(first, last, tables, glances);
}

}  // namespace skulk
