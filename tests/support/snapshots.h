#pragma once

#include <vector>

#include "core/archive.h"

namespace skulk::testing {

/// Makes the checksum of edited bytes hold again.
inline void mend_checksum(std::vector<std::byte>& bytes) {
  Archive archive;
  archive.written().assign(bytes.begin(), bytes.end() - 8);
  bytes = archive.sealed();
}

}  // namespace skulk::testing
