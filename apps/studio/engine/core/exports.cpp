// The module's two functions. The page writes a call's name, JSON and bytes, back to back, where `studio_input` says.
#include <cstdint>
#include <exception>
#include <new>
#include <string>

#include "engine/core/call.h"

namespace skulk::studio {

/// Five words in WebAssembly. It is good until the next call.
struct Outcome {
  std::uintptr_t succeeded;
  const char* text;  ///< JSON, or else the error.
  std::size_t text_size;
  const std::byte* bytes;
  std::size_t bytes_size;
};

namespace {

std::vector<char> call_input;
Result<Reply> last_reply = tl::unexpected<Error>(Error{});  // NOLINT(bugprone-throwing-static-initialization)
Outcome last_outcome;

Result<Reply> answer_input(std::size_t name_size, std::size_t json_size, std::size_t bytes_size) {
  if (std::uint64_t{name_size} + json_size + bytes_size >= call_input.size())
    return failure("the call is longer than the room that was made for it");
  const char* name = call_input.data();
  try {
    return Area::dispatch({name, name_size}, {name + name_size, json_size},
                          std::as_bytes(std::span(name + name_size + json_size, bytes_size)));
  } catch (const std::bad_alloc&) {
    return failure("the page has run out of memory");
  } catch (const tl::bad_expected_access<Error>& refused) {
    return failure(refused.error().message);
  } catch (const std::exception& error) {
    return failure(error.what());
  }
}

}  // namespace

/// Room for `size` bytes, or null if there is none.
extern "C" char* studio_input(std::size_t size) {
  constexpr std::size_t kept_bytes = 1U << 20U;  // More, as for a world, is given back at the next call.
  if (call_input.capacity() > kept_bytes) call_input = std::vector<char>();
  try {
    call_input.resize(size + 1);
  } catch (const std::exception&) {
    return nullptr;
  }
  return call_input.data();
}

extern "C" const Outcome* studio_call(std::size_t name_size, std::size_t json_size, std::size_t bytes_size) {
  last_reply = answer_input(name_size, json_size, bytes_size);
  const std::string& said = last_reply ? last_reply->json.text() : last_reply.error().message;
  const auto bytes = last_reply ? std::span<const std::byte>(last_reply->bytes) : std::span<const std::byte>();
  last_outcome = {last_reply ? 1U : 0U, said.data(), said.size(), bytes.data(), bytes.size()};
  return &last_outcome;
}

}  // namespace skulk::studio
