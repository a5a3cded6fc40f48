#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/archive.h"

namespace skulk {

/// Transfers objects that several pointers may share. Each pointer is a number, and the first to name an object is
/// followed by it.
template <typename Object>
class SharedBytes {
 public:
  /// `each` transfers the fields of an object: of a copy, when writing. A null pointer stays null.
  template <typename Each>
  void transfer(Archive& archive, std::shared_ptr<const Object>& pointer, const Each& each) {
    const Index known = count_of(objects_);
    Index number = pointer && !archive.reading() ? numbers_.emplace(pointer.get(), known).first->second : no_index;
    archive.optional_index(number, known + 1);
    if (number == known) {
      Object object = archive.reading() ? Object{} : *pointer;
      each(object);
      objects_.push_back(archive.reading() ? std::make_shared<const Object>(std::move(object)) : pointer);
    }
    pointer = number == no_index ? nullptr : objects_[number];
  }

 private:
  std::vector<std::shared_ptr<const Object>> objects_;
  std::map<const Object*, Index> numbers_;
};

}  // namespace skulk
