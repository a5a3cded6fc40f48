// An input is tried as a whole recording, and then as the entries that follow a sound snapshot, with a right checksum.
#include "director/recording/pieces.h"
#include "skulk/bake.h"
#include "skulk/mind.h"
#include "skulk/recording.h"
#include "targets.h"

namespace skulk::fuzz {
namespace {

const World& recorded_shed() {
  static const World world = sure(bake({.floors = {{{{0, 0}, {4, 0}, {4, 3}, {0, 3}}}},
                                        .walls = {{{{{2, 0}, {2, 2}}}}},
                                        .doors = {{"gate", {2, 2}, {2, 3}}},
                                        .lights = {{"lamp", {1, 1, 2}}},
                                        .markers = {{"chest", "locker", {3.5, 1.5}}}}));
  return world;
}

Director recording_director() {
  auto director = sure(Director::create(recorded_shed(), {.barks = {.set = BarkSet{}}}));
  sure(director.add_guard({{{1, 1}}}));
  sure(director.start_recording());
  return director;
}

const std::vector<std::byte>& opening_contents() {
  static const std::vector<std::byte> contents = sure(join_pieces(recording_director().stop_recording())).contents;
  return contents;
}

std::string entries_of(Director& director) {
  for (int tick = 0; tick < 3; ++tick) sure(director.step(0.2));
  const std::vector<std::byte> contents = sure(join_pieces(director.stop_recording())).contents;
  return std::string(reinterpret_cast<const char*>(contents.data()), contents.size()).substr(opening_contents().size());
}

}  // namespace

bool recording(std::string_view input) {
  const auto bytes = std::as_bytes(std::span(input));
  accepted(join_pieces(bytes));
  std::vector<std::byte> contents = opening_contents();
  contents.insert(contents.end(), bytes.begin(), bytes.end());
  std::vector<std::byte> file;
  PieceWriter().add(contents, file);
  auto replay = Replay::create(file, {.worlds = {recorded_shed()}});
  if (!accepted(replay)) return false;
  while (!replay->finished() && replay->tick() < 20)
    if (!accepted(replay->step())) return false;
  sure(Director::restore(replay->world(), replay->director().save()));
  return true;
}

std::vector<std::string> recording_seeds() {
  Director busy = recording_director();
  const AgentId guard = busy.agents().front();
  const AgentId intruder = sure(busy.add_intruder({{{3, 1}}}));
  sure(busy.knock_out(sure(busy.add_guard({{{1, 2}}, {.route = {{{1, 2}, 1}, {{1, 1}}}}}))));
  sure(busy.add_camera({.pose = {{3.5, 2.5, 2}, 180}}));
  sure(busy.set_pose(guard, {{1, 1.5}, 20}));
  sure(busy.set_presence(intruder, {.light = 0.5}));
  sure(busy.enter_locker(intruder, 0));
  sure(busy.add_smoke({.position = {3, 1}}));
  sure(busy.add_evidence({.position = {1, 0.5}, .light = 0}));
  sure(busy.make_noise({.position = {3, 2}}));
  sure(busy.set_door(0, DoorState::open));
  sure(busy.interrupt(guard, {{{{1, 2}, 1}}}));
  sure(busy.set_world(recorded_shed().with_sight({})));

  Director thoughtful = recording_director();
  const Vocabulary own{
      .concerns = {{.name = "full", .describes = {"well"}, .measure = [](auto&, auto&) { return 0.5; }}},
      .targets = {{"well", [](auto&, auto& wells) {
                     wells.push_back({1, {1, 2}});
                   }}}};
  sure(thoughtful.set_mind(
      guard, {.axes = {{"full", "full"}}, .actions = {{.name = "go_to", .target = "well", .axes = {"full"}}}}, own));
  sure(thoughtful.mind(guard))->finish();
  sure(thoughtful.set_barks({.set = BarkSet{.rules = {{.id = "hi", .trigger = "greet", .lines = {{"hi_1", "Hi."}}}},
                                            .triggers = {"greet"}}}));
  sure(thoughtful.prompt_bark(guard, "greet"));
  return {entries_of(busy), entries_of(thoughtful)};
}

}  // namespace skulk::fuzz
