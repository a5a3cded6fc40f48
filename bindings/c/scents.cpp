#include "scents.h"

namespace skulk::c {

void Turns::check_sound() const {
  if (spoiled_) refuse(SKULK_INVALID_HANDLE, "the map was left unsound by a failure: destroy it");
}

void Turns::begin_reading() {
  for (int readers = readers_; readers < 0 || !readers_.compare_exchange_weak(readers, readers + 1);) {
    if (readers >= 0) continue;
    if (writer_ == std::this_thread::get_id()) refuse(SKULK_BUSY, "the map is being changed round this callback");
    std::this_thread::yield();
    readers = readers_;
  }
  if (spoiled_) --readers_;
  check_sound();
}

void Turns::begin_writing() {
  if (int none = 0; !readers_.compare_exchange_strong(none, -1))
    refuse(SKULK_BUSY, "the map is in another call, on another thread or round this callback");
  if (spoiled_) readers_ = 0;
  check_sound();
  writer_ = std::this_thread::get_id();
}

void Turns::end_writing() {
  writer_ = std::thread::id();
  readers_ = 0;
}

}  // namespace skulk::c
