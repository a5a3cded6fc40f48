#pragma once

#include <memory>
#include <mutex>
#include <optional>

namespace skulk {

/// A value that is made once, by whichever thread asks first. Copies share it.
template <typename Value>
class Lazy {
 public:
  template <typename Make>
  const Value& get(const Make& make) const {
    const std::scoped_lock held(shared_->lock);
    std::optional<Value>& value = shared_->value;
    return value ? *value : value.emplace(make());
  }

 private:
  struct Shared {
    std::mutex lock;
    std::optional<Value> value;
  };
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace skulk
