#include "objects.h"
#include "with_formats.h"

namespace skulk::c {
namespace {

[[maybe_unused]] skulk_level level_of_file(LevelFile file) {
  return create<skulk_level>(HeldLevel{std::move(file.level), std::move(file.warnings)});
}

}  // namespace
}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_level_parse(const uint8_t* data, uint32_t data_count, const skulk_load_def* def,
                               skulk_level* level) {
  return with_formats(__func__, [&](auto&) {
    auto& result = output(level, "level");
    result = level_of_file(take(parse_level(read_contents(data, data_count), read_def(def))));
  });
}

skulk_status skulk_level_load_file(const char* path, const skulk_load_def* def, skulk_level* level) {
  return with_formats(__func__, [&](auto&) {
    auto& result = output(level, "level");
    result = level_of_file(take(load_level(&need(path, "path"), read_def(def))));
  });
}

skulk_status skulk_level_save_file(skulk_level level, const char* path) {
  return with_formats(__func__, [&](auto& call) { take(save_level(&need(path, "path"), call.use(level).level)); });
}

skulk_status skulk_world_save_file(skulk_world world, const char* path) {
  return with_formats(__func__, [&](auto& call) { take(save_world(&need(path, "path"), call.use(world))); });
}

skulk_status skulk_world_load_file(const char* path, skulk_world* world) {
  return with_formats(__func__, [&](auto&) {
    auto& result = output(world, "world");
    result = create<skulk_world>(take(load_world(&need(path, "path"))));
  });
}

skulk_status skulk_bark_set_parse(const uint8_t* data, uint32_t data_count, skulk_bark_set* set) {
  return with_formats(__func__, [&](auto&) {
    auto& result = output(set, "set");
    result = create<skulk_bark_set>(take(parse_barks(read_contents(data, data_count))));
  });
}

skulk_status skulk_bark_set_load_file(const char* path, skulk_bark_set* set) {
  return with_formats(__func__, [&](auto&) {
    auto& result = output(set, "set");
    result = create<skulk_bark_set>(take(load_barks(&need(path, "path"))));
  });
}
