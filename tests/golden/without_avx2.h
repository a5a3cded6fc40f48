#pragma once

namespace skulk::golden {

/// Makes this process take its processor for one without AVX2. Call it before anything of Skulk's.
void hide_avx2();

}  // namespace skulk::golden
