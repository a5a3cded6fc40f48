#include "handles.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <limits>
#include <mutex>
#include <string>

namespace skulk::c {

struct HandleSlot {
  // The generation in the high half, then `live_bit`, then the count of leases.
  std::atomic<std::uint64_t> state = 0;
  std::atomic<const HandleKind*> kind = nullptr;
  std::atomic<const void*> holder = nullptr;  // The caller that has an exclusive lease.
  std::shared_ptr<void> object;
  std::uint32_t next_free = 0;
  bool spoiled = false;
};

namespace {

// A handle is its slot's generation, from 1, and then the slot's number. A slot whose generations are spent is retired.
constexpr int slot_bits = 20;
constexpr std::uint32_t most_slots = 1U << slot_bits;
constexpr std::uint32_t slots_per_block = 256;
constexpr std::uint64_t last_generation =
    std::min<std::uint64_t>(std::numeric_limits<std::uintptr_t>::max() >> slot_bits, 0xFFFFFFFF);
constexpr std::uint64_t live_bit = 1ULL << 31;
constexpr std::uint64_t lease_mask = live_bit - 1;

// Blocks never move or go, so a look-up needs no lock, and a call while the program ends is safe.
std::array<std::atomic<HandleSlot*>, most_slots / slots_per_block> slot_blocks{};
std::mutex slots_mutex;
std::uint32_t slots_made = 0;
std::uint32_t first_free_slot = most_slots;

thread_local const Proxy* current_proxy = nullptr;

HandleSlot* slot_at(std::uint32_t number) {
  HandleSlot* block = slot_blocks[number / slots_per_block].load();
  return block ? block + number % slots_per_block : nullptr;
}

std::uint32_t slot_number(const void* handle) { return reinterpret_cast<std::uintptr_t>(handle) % most_slots; }

/// The slot of a live handle of that kind, and its state at that moment.
HandleSlot& find_slot(const void* handle, const HandleKind& kind, std::uint64_t& state) {
  if (!handle) refuse(SKULK_INVALID_HANDLE, std::string("the ") + kind.name + " is null");
  HandleSlot* slot = slot_at(slot_number(handle));
  state = slot ? slot->state.load() : 0;
  if ((state & live_bit) == 0 || state >> 32 != reinterpret_cast<std::uintptr_t>(handle) >> slot_bits)
    refuse(SKULK_INVALID_HANDLE, std::string("the ") + kind.name + " was destroyed, or never made");
  if (const HandleKind* found = slot->kind.load(); found != &kind)
    refuse(SKULK_INVALID_HANDLE, std::string("a ") + found->name + " was given for a " + kind.name);
  return *slot;
}

[[noreturn]] void refuse_busy(const HandleKind& kind) {
  refuse(SKULK_BUSY, std::string("the ") + kind.name + " is in another call, on another thread or round this callback");
}

}  // namespace

Proxy::Proxy(const void* patron) : outer_(std::exchange(current_proxy, this)), patron_(patron) {}

Proxy::~Proxy() { current_proxy = outer_; }

const void* Proxy::caller() {
  if (current_proxy) return current_proxy;
  return static_cast<const void*>(&current_proxy);
}

bool Proxy::acts_for(const void* holder) {
  return holder == caller() || (holder != nullptr && current_proxy != nullptr && holder == current_proxy->patron_);
}

Lease::Lease(const void* handle, const HandleKind& kind, bool nested) {
  const bool exclusive = kind.sharing == Sharing::exclusive;
  for (std::uint64_t state = 0; !slot_;) {
    HandleSlot& slot = find_slot(handle, kind, state);
    if (exclusive && (state & lease_mask) != 0) {
      if (!nested || !Proxy::acts_for(slot.holder.load())) refuse_busy(kind);
      slot_ = &slot;
      nested_ = true;
      return;
    }
    if (slot.state.compare_exchange_weak(state, state + 1)) slot_ = &slot;
  }
  if (!exclusive) return;
  if (slot_->spoiled) {
    --slot_->state;
    refuse(SKULK_INVALID_HANDLE, std::string("the ") + kind.name + " was left unsound by a failure: destroy it");
  }
  slot_->holder.store(Proxy::caller(), std::memory_order_relaxed);
}

Lease& Lease::operator=(Lease&& other) noexcept {
  std::swap(slot_, other.slot_);
  std::swap(nested_, other.nested_);
  return *this;
}

Lease::~Lease() {
  if (!slot_ || nested_) return;
  slot_->holder.store(nullptr, std::memory_order_relaxed);
  --slot_->state;
}

const std::shared_ptr<void>& Lease::object() const { return slot_->object; }

void Lease::spoil() const {
  if (slot_ && slot_->kind.load()->sharing == Sharing::exclusive) slot_->spoiled = true;
}

std::uintptr_t add_handle(std::shared_ptr<void> object, const HandleKind& kind) {
  const std::scoped_lock lock(slots_mutex);
  std::uint32_t number = first_free_slot;
  if (number != most_slots) {
    first_free_slot = slot_at(number)->next_free;
  } else {
    if (slots_made == most_slots) refuse(SKULK_REFUSED, "there are 1,048,576 handles already: destroy some");
    if (slots_made % slots_per_block == 0) slot_blocks[slots_made / slots_per_block] = new HandleSlot[slots_per_block];
    number = slots_made++;
  }
  HandleSlot& slot = *slot_at(number);
  const std::uint64_t generation = (slot.state.load() >> 32) + 1;
  slot.object = std::move(object);
  slot.kind = &kind;
  slot.spoiled = false;
  slot.state = generation << 32 | live_bit;
  return static_cast<std::uintptr_t>(generation << slot_bits | number);
}

void remove_handle(const void* handle, const HandleKind& kind) {
  HandleSlot* slot = nullptr;
  std::uint64_t state = 0;
  do {
    slot = &find_slot(handle, kind, state);
    if ((state & lease_mask) != 0) refuse_busy(kind);
  } while (!slot->state.compare_exchange_weak(state, state & ~live_bit));
  slot->object.reset();
  if (state >> 32 == last_generation) return;
  const std::scoped_lock lock(slots_mutex);
  slot->next_free = std::exchange(first_free_slot, slot_number(handle));
}

}  // namespace skulk::c
