#include "director/recording/pieces.h"
#include "director/recording/replays.h"
#include "formats/files.h"
#include "support/busy_game.h"
#include "support/host.h"

namespace skulk::testing {
namespace {

/// Three ticks, in few bytes.
class RecordingBytes : public ::testing::Test {
 protected:
  RecordingBytes() {
    Host host(def.worlds[0], {.patrol = {.method = PatrolMethod::random}, .barks = {.set = BarkSet{}}});
    host.add({1, 1});
    must(host.director.start_recording(appending_to(file)));
    for (int tick = 0; tick < 3; ++tick) {
      ends.push_back(file.size());
      host.step();
    }
    ends.push_back(file.size());
    host.director.stop_recording();
  }

  ReplayDef def{.worlds = {must(bake(room()))}};
  ReplayDef strict{.worlds = def.worlds, .accept_cut_short = false};
  RecordedBytes file;
  std::vector<std::size_t> ends;  ///< By how many steps have been written.
};

TEST_F(RecordingBytes, AtEveryLengthItIsRefusedOrPlaysItsWholePieces) {
  for (std::size_t length = 0; length < file.size(); ++length) {
    const auto cut = std::span(file).first(length);
    ASSERT_FALSE(Replay::create(cut, strict)) << length;
    const auto whole = std::count_if(ends.begin(), ends.end(), [&](std::size_t end) { return end <= length; });
    ASSERT_EQ(Replay::create(cut, def).has_value(), whole > 0) << length;
    if (whole == 0) continue;
    RecordedBytes padded(cut.begin(), cut.end());
    padded.resize(length % 2 == 0 ? length : 4096);  // As a loss of power can leave it.
    const Replay replay = replayed(padded, def);
    EXPECT_TRUE(replay.figures().cut_short);
    EXPECT_FALSE(replay.first_difference());
    ASSERT_EQ(replay.tick(), whole - 1) << length;
  }
  EXPECT_TRUE(Replay::create(file, strict));
}

TEST_F(RecordingBytes, AnyChangedByteIsRefused) {
  for (std::size_t index = 0; index < file.size(); ++index) {
    file[index] ^= std::byte{4};
    ASSERT_FALSE(Replay::create(file, index + 1 < file.size() ? def : strict)) << index;
    file[index] ^= std::byte{4};
  }
}

TEST_F(RecordingBytes, EachFaultIsNamed) {
  RecordedBytes bytes = file;
  bytes.erase(bytes.begin() + static_cast<std::ptrdiff_t>(ends[1]),
              bytes.begin() + static_cast<std::ptrdiff_t>(ends[2]));
  EXPECT_THAT(error_of(Replay::create(bytes, def)), HasSubstr("damaged after its first " + std::to_string(ends[1])));
  bytes = file;
  bytes.insert(bytes.end(), file.begin(), file.end());
  EXPECT_THAT(error_of(Replay::create(bytes, def)), HasSubstr("more follow"));
  bytes[8] = std::byte{2};
  EXPECT_THAT(error_of(Replay::create(bytes, def)), HasSubstr("has version 2"));
  EXPECT_THAT(error_of(Replay::create(save_world(def.worlds[0]), def)), HasSubstr("not a recording"));
  EXPECT_THAT(error_of(Replay::create(file, {.worlds = {must(bake(room_with_pillar()))}})), HasSubstr("another level"));

  RecordedBytes contents = must(join_pieces(file)).contents;
  contents.push_back(std::byte{127});
  bytes.clear();
  PieceWriter().add(contents, bytes);
  EXPECT_THAT(error_of(Replay::create(bytes, def)), HasSubstr("a call that this Skulk lacks"));
}

// It does not ask that the ticks be the same: guards may behave otherwise in a later release.
TEST(RecordingFixture, Version1Plays) {
  const std::string path = SKULK_ROOT "/tests/fixtures/recording-1.bin";
  BusyGame game({.tick = 0.2, .pace = 0.2, .rebuild_pace = 10});
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
    Director director = game.start();
    must(director.set_barks({.set = BarkSet{}}));
    must(director.start_recording());
    for (int tick = 0; tick < 100; ++tick) game.play_tick(director);
    must(director.set_door(0, DoorState::locked));
    must(write_file(path, letters_in(director.stop_recording())));
  }
  const std::string stored = must(read_file(path));
  const Replay replay =
      replayed(std::as_bytes(std::span(stored)), {.worlds = game.worlds(), .accept_cut_short = false});
  EXPECT_EQ(replay.tick(), 100);
  EXPECT_NEAR(replay.director().time(), 20, 1e-9);
  EXPECT_GT(replay.figures().worlds, 1);
  EXPECT_EQ(must(replay.director().door(0)), DoorState::locked);
}

}  // namespace
}  // namespace skulk::testing
