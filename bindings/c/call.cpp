#include "call.h"

#include <algorithm>
#include <atomic>
#include <initializer_list>
#include <new>
#include <stdexcept>
#include <string_view>

namespace skulk::c {
namespace {

// Of a fixed size, so that running out of memory can be reported, and a thread has nothing to destroy.
thread_local std::array<char, 4096> last_message{};

void set_message(const char* function, const char* text) {
  std::size_t length = 0;
  for (const std::string_view part : {function, ": ", text}) {
    std::size_t fits = std::min(part.size(), last_message.size() - 1 - length);
    while (fits > 0 && fits < part.size() && (static_cast<unsigned char>(part[fits]) & 0xC0U) == 0x80U) --fits;
    length += part.copy(last_message.data() + length, fits);
  }
  last_message[length] = 0;
}

struct TaskBatch {
  const std::function<void(std::size_t)>& task;
  std::size_t count;
  const void* caller = Proxy::caller();
  std::atomic<std::size_t> done = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure{};
};

void run_task(void* context, std::uint32_t index) {
  TaskBatch& batch = *static_cast<TaskBatch*>(context);
  if (index >= batch.count) return;
  const Proxy proxy(batch.caller);
  try {
    batch.task(index);
  } catch (...) {
    if (!batch.failed.exchange(true)) batch.failure = std::current_exception();
  }
  ++batch.done;
}

}  // namespace

void refuse(skulk_status status, std::string message) { throw Refusal(status, std::move(message)); }

void refuse_null(const char* name) { refuse(SKULK_INVALID_ARGUMENT, std::string(name) + " is null"); }

void refuse_without_formats() { refuse(SKULK_UNSUPPORTED, "this library was built without the readers of files"); }

void* Call::hold(const void* handle, const HandleKind& kind, bool nested) {
  Lease& lease = leases_.at(held_++);
  lease = Lease(handle, kind, nested);
  return lease.object().get();
}

skulk_status Call::fail(const char* function) noexcept {
  skulk_status status = SKULK_INTERNAL_ERROR;
  try {
    throw;
  } catch (const Refusal& refusal) {
    set_message(function, refusal.what());
    return refusal.status;
  } catch (const std::bad_alloc&) {
    set_message(function, "there is not enough memory");
    status = SKULK_OUT_OF_MEMORY;
  } catch (const std::exception& exception) {
    set_message(function, exception.what());
  } catch (...) {
    set_message(function, "a callback threw an exception");
  }
  for (const Lease& lease : leases_) lease.spoil();
  return status;
}

std::span<const std::byte> read_bytes(const std::uint8_t* data, std::uint32_t count, const char* name) {
  if (count > 0 && !data) refuse_null(name);
  return std::as_bytes(std::span(data, count));
}

std::function<void(std::size_t, const std::function<void(std::size_t)>&)> read_tasks(skulk_task_hook hook, void* user) {
  if (!hook) return {};
  return [hook, user](std::size_t count, const std::function<void(std::size_t)>& task) {
    TaskBatch batch{task, count};
    const Proxy stranger;
    hook(user, static_cast<std::uint32_t>(count), run_task, &batch);
    if (batch.failure) std::rethrow_exception(batch.failure);
    // Not a Refusal, as the work was left half done.
    if (batch.done != count) throw std::logic_error("the task hook did not run each task once");
  };
}

}  // namespace skulk::c

const char* skulk_last_message() { return skulk::c::last_message.data(); }
