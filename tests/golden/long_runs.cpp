#include "long_runs.h"

#include <array>
#include <cinttypes>

#include "core/archive.h"
#include "formats/files.h"
#include "scene.h"
#include "short_runs.h"
#include "skulk/bake.h"
#include "skulk/formats.h"
#include "skulk/path.h"

namespace skulk::golden {
namespace {

constexpr std::array level_names{"embassy", "foundry"};  // Flat, and 3D.

struct SceneKind {
  const char* name;
  decltype(&make_patrol) make;
};
constexpr std::array scene_kinds{SceneKind{"patrol", make_patrol}, SceneKind{"search", make_search},
                                 SceneKind{"sneak", make_sneak}, SceneKind{"arena", make_arena}};

Stage load_stage(const std::string& path) {
  Stage stage{must(load_world(path)), {}};
  Pathfinder finder = must(Pathfinder::create(stage.world, {stage.world.body()}));
  Path way;
  const auto leads = [&](Vec3 from, Vec3 to) {
    return finder.find(from, to, way) && way.status == PathStatus::complete;
  };
  for (const Marker& marker : stage.world.level().markers) {
    if (marker.kind != "spawn") continue;
    for (const Vec3 corner : finder.corners())
      if (leads(marker.position, corner) && leads(corner, marker.position)) stage.places.push_back(corner);
  }
  if (stage.places.size() < 16) give_up(path + ": too little can be reached from its spawn");
  return stage;
}

void transfer_game(Archive& archive, HostState& host, Snapshots& snapshots) {
  archive.fields(host.tick, host.digest.value, host.deeds);
  archive.list(host.bodies, [&](Fighter& body) {
    archive.fields(body.id.slot, body.id.generation, body.pose.position, body.pose.heading, body.velocity, body.health,
                   body.target.slot, body.target.generation, body.loud);
  });
  archive.list(snapshots, [&](std::vector<std::byte>& snapshot) {
    archive.list(snapshot, [&](std::byte& byte) { archive.choice(byte, std::byte{255}); });
  });
}

void save_game(const std::string& path, HostState host, Snapshots snapshots) {
  Archive archive;
  transfer_game(archive, host, snapshots);
  const std::vector<std::byte> bytes = archive.sealed();
  must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
}

void load_game(const std::string& path, HostState& host, Snapshots& snapshots) {
  const std::string bytes = must(read_file(path));
  Archive archive = Archive::unseal(std::as_bytes(std::span(bytes.data(), bytes.size())));
  transfer_game(archive, host, snapshots);
  if (!archive.ok()) give_up(path + ": the saved game is damaged");
}

void run_scene(const Stage& stage, const char* level, SceneKind kind, const std::string& games, bool resumes) {
  const std::string game = games + "/" + level + "-" + kind.name + ".game";
  HostState host;
  Snapshots saved;
  if (resumes) load_game(game, host, saved);
  const std::unique_ptr<Scene> scene = kind.make(stage, host, saved);
  for (; host.tick < all_ticks; ++host.tick) {
    if (host.tick == midway && !resumes) save_game(game, host, scene->save());
    scene->tick(host);
  }
  for (const std::vector<std::byte>& snapshot : scene->save()) add_bytes(snapshot, host.digest);
  std::printf("%s %-6s %016" PRIx64 " after %u ticks and %u deeds\n", level, kind.name, host.digest.value, host.tick,
              host.deeds);
  if (host.deeds == 0) give_up("nothing happened, so the hash proves little");
}

void run_scenes(const std::string& worlds, const std::string& games, bool resumes) {
  for (const char* level : level_names) {
    const Stage stage = load_stage(worlds + "/" + level + ".skw");
    for (const SceneKind kind : scene_kinds) run_scene(stage, level, kind, games, resumes);
  }
}

}  // namespace

void bake_worlds(const std::string& levels, const std::string& worlds) {
  for (const char* name : level_names) {
    const Level level = must(load_level(levels + "/" + name + ".json")).level;
    must(save_world(worlds + "/" + name + ".skw", must(bake(level))));
  }
}

void play_long_runs(const std::string& worlds, const std::string& games) { run_scenes(worlds, games, false); }

void resume_long_runs(const std::string& worlds, const std::string& games) { run_scenes(worlds, games, true); }

}  // namespace skulk::golden
