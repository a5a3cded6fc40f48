#include "formats/trace_reader.h"

#include <gmock/gmock.h>

#include <map>

#include "core/failure.h"
#include "formats/trace_files.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

using ::testing::HasSubstr;

const std::string trace_head = "round,time,agent,role,x,y,z,heading\n";

/// All that is read, in order, or the error.
std::string trace_story(const std::string& trace, std::optional<std::string_view> events = std::nullopt) {
  std::string story;
  const auto sample = [&](const TraceSample& row) {
    story += std::string(row.name) + " " + std::string(row.role) + " " + std::to_string(row.round) + ":" +
             text(row.time) + "+" + text(row.seconds) + " x" + text(row.position.x) + ";";
  };
  const auto event = [&](const TraceEvent& row) {
    story += std::string(row.event) + " " + std::to_string(row.round) + ":" + text(row.time) + ";";
  };
  const auto read = parse_trace(trace, events, {sample, event});
  return read ? story : read.error().message;
}

std::vector<double> row_seconds(const std::vector<double>& times, double speed = 1) {
  std::string trace = trace_head;
  for (const double time : times) trace += "0," + text(time) + ",a,bot," + text(speed * time) + ",0,0,0\n";
  std::vector<double> seconds;
  must(parse_trace(trace, std::nullopt, {[&](const TraceSample& row) { seconds.push_back(row.seconds); }}));
  return seconds;
}

std::string trace_as_utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : ascii) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST(TraceReader, TellsADeathFromASlowerRate) {
  using Seconds = std::vector<double>;
  EXPECT_EQ(row_seconds({0, 1, 2, 20, 21}), Seconds({1, 1, 1, 1, 1}));
  EXPECT_EQ(row_seconds({0, 20, 21, 22}), Seconds({1, 1, 1, 1}));
  EXPECT_EQ(row_seconds({0, 1, 20, 40, 41}), Seconds({1, 1, 1, 1, 1}));
  EXPECT_EQ(row_seconds({0, 1, 11, 21, 31, 32}), Seconds({1, 10, 10, 10, 1, 1}));
  EXPECT_EQ(row_seconds({0, 1, 1, 3}), Seconds({1, 0, 2, 2}));
}

TEST(TraceReader, CountsALongTickThroughWhichAnAgentStood) {
  EXPECT_EQ(row_seconds({0, 1, 2, 20, 21, 40}, 0), std::vector<double>({1, 1, 18, 1, 19, 1}));
  const std::string start = "round,time,agent,role,x,y,z,heading,health\n0,0,a,,0,0,0,0,9\n0,1,a,,0,0,0,0,9\n";
  const std::string stood = "0,20,a,,0,0,0,0,9\n";
  EXPECT_THAT(trace_story(start + "0,1,b,,5,0,0,0,9\n" + stood), HasSubstr("a  0:1+19 "));
  EXPECT_THAT(trace_story(start + "0,2,b,,5,0,0,0,9\n" + stood), HasSubstr("a  0:1+1 "));
  EXPECT_THAT(trace_story(start + "0,20,a,,0,0,0,0,100\n"), HasSubstr("a  0:1+1 "));
}

TEST(TraceReader, ReadsFilesAsPeopleSaveThem) {
  const std::string plain = trace_head + "0,0,é,bot,1.5,0,0,0\n0,0,b,human,2,0,0,0\n0,0.5,é,bot,3,0,0,0\n";
  const std::string story = "é bot 0:0+0.5 x1.5;b human 0:0+0.5 x2;é bot 0:0.5+0.5 x3;";
  const std::string european =
      "Round;TIME;agent;role;x;y;z;heading\r\n0;0;\xE9;Bot;1,5;0;0;0\r\n0;0;b;human;2;0;0;0\r\n0;0,5;\xE9;bot;3;0;0;0";
  const std::string reordered =
      "x\tnote\ty\tz\theading\trole\tagent\ttime\tround\n3\t\"a\nb\"\t0\t0\t0\tbot\t\"é\"\t0.5\t0\n"
      "1.5\t\t0\t0\t0\tbot\té\t0\t0\n2\t\t0\t0\t0\thuman\tb\t0\t0\n";
  for (const std::string& saved :
       {plain, "\xEF\xBB\xBFMy match\n\n" + plain + "\n,,,\n", plain + "0,0,goal,goal,9,9,0,0", european, reordered})
    EXPECT_EQ(trace_story(saved), story) << saved;
}

TEST(TraceReader, LosesNothingBetweenBlocks) {
  constexpr int rows = 1500;
  std::string trace = "round,time,agent,role,x,y,z,heading,note\r\n";
  for (int row = 0; row < rows; ++row)
    trace += "0," + std::to_string(row) + ",a,bot,1,0,0,0,\"" + std::string(300, 'n') + "\r\n\"\r\n";
  const std::string story = trace_story(trace);
  EXPECT_EQ(std::count(story.begin(), story.end(), ';'), rows);
  EXPECT_EQ(trace_story(trace_as_utf16(trace, true)), story);
  EXPECT_THAT(trace_story(trace_as_utf16(trace + "0,?", false)), HasSubstr("line 3002: "));
}

TEST(TraceReader, PutsEventsAmongRowsAndNumbersJoinedFilesOn) {
  const std::string match = trace_head + "0,0,a,bot,1,0,0,0\n0,1,a,bot,2,0,0,0\n";
  const std::string events = "round,time,event,agent\n0,0.5,shot,a\n0,1.5,Death,a\n";
  const std::string unsorted = "round,time,event,agent\n0,1.5,Death,a\n0,0.5,shot,a\n";
  EXPECT_EQ(trace_story(match, unsorted), trace_story(match, events));
  EXPECT_THAT(trace_story(match + match, unsorted + unsorted), HasSubstr("line 6: time goes back to before"));
  EXPECT_EQ(
      trace_story(match + "\xEF\xBB\xBF" + match, events + events),
      "a bot 0:0+1 x1;shot 0:0.5;a bot 0:1+1 x2;death 0:1.5;a bot 1:0+1 x1;shot 1:0.5;a bot 1:1+1 x2;death 1:1.5;");
  EXPECT_THAT(trace_story(match + trace_head + "0,2,a,bot,3,0,0,0\n"), HasSubstr("a bot 0:2+1 x3;"));
  EXPECT_THAT(trace_story(match, events + events), HasSubstr("events: line 5: time starts again"));
}

TEST(TraceReader, NamesTheLineAndTheCause) {
  const std::string start = trace_head + "0,0,a,bot,0,0,0,0\n";
  for (const auto& [trace, message] : std::map<std::string, std::string>{
           {"", "trace: the file is empty"},
           {"round,time,agent,role,x,y,z,headng\n", "did you mean \"heading\"?"},
           {start + "0,1,a,bot,nan,0,0,0\n", "line 3: x is \"nan\", which is not a finite"},
           {start + "0,1,a,bot,1e300,0,0,0\n", "line 3: x is \"1e300\", which is beyond"},
           {start + "0.5,1,a,bot,0,0,0,0\n", "line 3: round is \"0.5\""},
           {start + "0,1,,bot,0,0,0,0\n", "line 3: agent is missing"},
           {start + "0,1,a,bot,0,0", "line 3: the file ends in the middle of a row"},
           {start + "0,1,a,bot,0,5,0,0,0\n", "line 3: it has more cells"},
           {start + "0,1,\"a,bot,0,0,0,0\n", "line 3: a quotation mark is never closed"},
           {start + "0,1,a,bot,0,0,0,0\n0,0,a,bot,0,0,0,0\n", "line 4: time goes back"},
           {start + "0,1," + std::string(300, 'a') + ",bot,0,0,0,0\n", "line 3: agent is longer"},
           {start + std::string(std::size_t{2} << 20U, '1'), "a line is longer than the limit"}})
    EXPECT_THAT(trace_story(trace), HasSubstr(message));
}

TEST(TraceReader, GivesBackTheNamesThatWereWritten) {
  const Folder folder;
  auto files = must(TraceFiles::open(folder / "Match.CSV", "", ""));
  const std::vector<std::string> names{"=1+1", "a,\"b\"", "'tis", "-x"};
  files.set_time(0, 0);
  for (const std::string& name : names) files.pose_row(name, "bot", {}).end();
  files.event_row("death", "=1+1", "").end();
  must(files.commit());
  std::filesystem::rename(folder / "Match.events.csv", folder / "MATCH.EVENTS.CSV");
  std::vector<std::string> read;
  std::string dead;
  must(read_trace(folder / "Match.CSV", {[&](const TraceSample& row) { read.emplace_back(row.name); },
                                         [&](const TraceEvent& row) { dead = row.agent; }}));
  EXPECT_EQ(read, names);
  EXPECT_EQ(dead, "=1+1");
}

TEST(TraceReader, ReadsTheFixture) {
  double seconds = 0;
  std::map<std::string, int> events;
  const auto sample = [&](const TraceSample& row) {
    seconds += row.seconds;
    EXPECT_TRUE(row.health && row.fired && !row.weapon.empty() && !row.pitch);
  };
  const auto event = [&](const TraceEvent& row) { events[std::string(row.event)] += row.position ? 1 : 0; };
  must(read_trace(SKULK_ROOT "/tests/fixtures/trace-1.csv", {sample, event}));
  EXPECT_NEAR(seconds, 152 * 0.02, 1e-9);
  EXPECT_EQ(events["spawn"], 2);
  EXPECT_EQ(events["damage"], 7);
}

}  // namespace
}  // namespace skulk::testing
