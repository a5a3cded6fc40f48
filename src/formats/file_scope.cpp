#include "formats/file_scope.h"

#include <utility>

namespace skulk {
namespace {

thread_local FileScope* innermost_scope = nullptr;

}  // namespace

FileScope::FileScope(const PacketShelf* shelf) : shelf_(shelf), outer_(std::exchange(innermost_scope, this)) {}

FileScope::~FileScope() { innermost_scope = outer_; }

const PacketShelf* FileScope::shelf() { return innermost_scope ? innermost_scope->shelf_ : nullptr; }

void FileScope::note(const std::string& path) {
  if (innermost_scope) innermost_scope->sought_.insert(path);
}

}  // namespace skulk
