// The server's work on parcels, for a page that has no server; and a world as it is sent.
#include "engine/core/bytes.h"
#include "engine/core/call.h"
#include "engine/core/worlds.h"
#include "parcels/level_parcel.h"

namespace skulk::studio {
namespace {

Result<Reply> open_picked_files(const Request& request) {
  return Reply{.bytes = text_bytes(packed(parcel_or_error(open_picked(request.text()))))};
}

Result<Reply> bake_sent_world(const Request& request) {
  return Reply{.bytes = text_bytes(packed(parcel_or_error(bake_again(request.text()))))};
}

Result<Reply> save_held_world(const Request& request) {
  return world_of(request).map([](const World& world) { return Reply{.bytes = save_world(world)}; });
}

constexpr auto file_calls =
    std::to_array<Call>({{"open", open_picked_files}, {"bake", bake_sent_world}, {"skw", save_held_world}});
const Area file_area("files", file_calls);

}  // namespace
}  // namespace skulk::studio
