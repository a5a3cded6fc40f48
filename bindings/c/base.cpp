#include "arguments.h"
#include "skulk/director.h"

namespace skulk::c {

SKULK_TWIN(skulk_build, std::string_view);  // The vector path is all that varies.

void pair_fields(Pairing& /*pair*/, skulk_build& plain, std::string_view& value) {
  plain.major = SKULK_VERSION_MAJOR;
  plain.minor = SKULK_VERSION_MINOR;
  plain.patch = SKULK_VERSION_PATCH;
#ifdef SKULK_C_FORMATS
  plain.formats = 1;
#endif
  plain.vector_path = value.data();  // A whole literal.
}

}  // namespace skulk::c

using namespace skulk::c;

skulk_status skulk_get_build(skulk_build* build, uint32_t build_size) {
  return guarded(__func__, [&](Call&) { write_record(skulk::vector_path(), build, build_size, "build"); });
}

skulk_status skulk_bytes_view(skulk_bytes bytes, const uint8_t** data, uint32_t* data_count) {
  return guarded(__func__, [&](Call& call) {
    const uint8_t*& first = output(data, "data");
    uint32_t& count = output(data_count, "data_count");
    const std::vector<std::byte>& held = call.use(bytes);
    if (held.size() >= UINT32_MAX) refuse(SKULK_UNSUPPORTED, "there are 4 GiB of bytes or more");
    first = reinterpret_cast<const uint8_t*>(held.data());
    count = static_cast<uint32_t>(held.size());
  });
}

skulk_status skulk_bytes_destroy(skulk_bytes bytes) { return destroy(__func__, bytes); }
