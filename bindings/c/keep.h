#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace skulk::c {

/// Holds what the pointers inside one function's outputs point to. It allocates only to grow.
class Keep {
 public:
  /// Ends the life of all that it holds. Returns itself, to hand to a writer.
  Keep* renew() {
    block_ = used_ = 0;
    return this;
  }

  template <typename Plain>
  Plain* array(std::size_t count) {
    const std::size_t words = (count * sizeof(Plain) + sizeof(Word) - 1) / sizeof(Word);
    for (; block_ < blocks_.size() && used_ + words > blocks_[block_].size(); ++block_) used_ = 0;
    if (block_ == blocks_.size())
      blocks_.emplace_back(std::max(words, least_words << std::min<std::size_t>(block_, 8)));
    auto* first = reinterpret_cast<Plain*>(blocks_[block_].data() + used_);
    used_ += words;
    std::uninitialized_value_construct_n(first, count);
    return first;
  }

  const char* text(std::string_view text) {
    if (text.empty()) return "";
    char* copy = array<char>(text.size() + 1);
    text.copy(copy, text.size());
    return copy;
  }

 private:
  struct alignas(8) Word {
    std::uint64_t bits;
  };
  static constexpr std::size_t least_words = 128;

  std::vector<std::vector<Word>> blocks_;
  std::size_t block_ = 0;
  std::size_t used_ = 0;
};

}  // namespace skulk::c
