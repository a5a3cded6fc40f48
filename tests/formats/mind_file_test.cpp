#include "formats/mind_lint.h"
#include "formats/vocabulary_file.h"
#include "skulk/mind_files.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

std::string packet(const std::string& members) { return R"({"skulk_mind": 1, )" + members + "}"; }

Vocabulary sheepdog_host() {
  return must(parse_vocabulary(must(read_file(SKULK_ROOT "/tests/fixtures/vocabulary-1.json"))));
}

std::string linted(const std::string& members) {
  const Vocabulary host = sheepdog_host();
  MindFile file = combine_packets(std::nullopt, packet(members));
  lint_mind(file, &host);
  std::string messages;
  for (const PacketFault& fault : file.faults) messages += (fault.fatal ? "error: " : "") + fault.message + "\n";
  return messages;
}

TEST(MindFile, TheFixturesOfVersion1Read) {
  const MindDef def = must(load_mind(SKULK_ROOT "/tests/fixtures/mind-1.json"));
  EXPECT_EQ(def.name, "sheepdog");
  EXPECT_EQ(def.host, "vocabulary-1.json");
  EXPECT_EQ(def.spread, 0.1);
  EXPECT_EQ(def.traits, (std::vector<Trait>{{"courage", 0.75}, {"coat", 0, "black"}}));
  EXPECT_EQ(def.axes, (std::vector<Axis>{{"tired", "fatigue", 0, 1, {.slope = 0.8, .rise = 0.1}},
                                         {"near", "distance", 100, 0, {CurveKind::polynomial, 1, 2.5}},
                                         {"straying", "straying", 0, 1, {CurveKind::logit, 1, 2, 0.5}},
                                         {"night", "hour", 0, 24, {CurveKind::sine, 1, 1, 0, 0.75}},
                                         {"close", "distance", 0, 100, {CurveKind::boolean, 1, 1, 0, 0, 0.3, false}},
                                         {"courage", "courage"}}));
  EXPECT_EQ(def.actions,
            (std::vector<MindAction>{{"rest", "", "", "", {"tired", "night"}},
                                     {"herd", "", "walk", "sheep", {"straying", "near"}, 2, 0.25, 2},
                                     {"charge", "", "run", "wolf", {"courage", "close"}, 3, 0, 0, true, 0, 0.5},
                                     {"bark", "voice", "", "wolf", {"near"}, 1, 0, 0, false, 4}}));
  EXPECT_TRUE(Mind::create(def, sheepdog_host()));
  EXPECT_EQ(sheepdog_host().concerns[3].lowest, -1);
}

TEST(MindFile, EveryBuiltInPacketLoads) {
  EXPECT_THAT(built_in_packets(), ::testing::Contains("skulk:bot"));
  for (const std::string& name : built_in_packets())
    EXPECT_EQ(must(parse_mind(packet(R"("packets": [")" + name + R"("])"))).actions, must(load_mind(name)).actions);
  EXPECT_THAT(error_of(load_mind("skulk:bto")), HasSubstr(R"(did you mean "skulk:bot"?)"));
}

TEST(MindFile, LaterPacketsReplaceEarlierOnesAndEachCountsOnce) {
  const Folder folder;
  folder.write("base.json", packet(R"("name": "base", "host": "bot", "spread": 0.5, "traits": {"nerve": 1},
    "axes": [{"name": "near"}], "actions": [{"name": "a", "hold": 2}, {"name": "b"}, {"name": "c"}])"));
  folder.write("shy.json", packet(R"("packets": "base.json", "traits": {"nerve": 0}, "actions": [{"name": "a"}])"));
  folder.write("slow.json", packet(R"("packets": "./base.json", "ranks": {"b": 3}, "without": ["c"])"));
  const MindDef def = must(load_mind(folder.write("both.json", packet(R"("packets": ["shy.json", "slow.json"])"))));
  EXPECT_EQ(def, (MindDef{"both", "bot", {{"near", "near"}}, {{"a"}, {.name = "b", .rank = 3}}, {{"nerve", 0}}, 0.5}));
}

TEST(MindFile, AnErrorNamesTheFileAndLineAtFault) {
  const Folder folder;
  const std::string top = folder.write("top.json", packet(R"("packets": ["part.json"], "ranks": {"go": 2})"));
  EXPECT_THAT(error_of(load_mind(top)), HasSubstr(R"(top.json: line 1: it names "part.json", but)"));
  const std::string part = folder.write("part.json", packet("\n\"actions\": [{\"name\": \"go\", \"axes\": \"far\"}]"));
  EXPECT_EQ(error_of(load_mind(top)), part + R"(: line 2: action "go": there is no axis "far")");
  folder.write("part.json", packet(R"("packets": ["top.json"])"));
  EXPECT_EQ(error_of(load_mind(top)), part + R"(: line 1: it names "top.json", which leads back to this packet)");
  for (const auto& [members, message] : std::vector<std::pair<std::string, std::string>>{
           {R"("packets": ["part.json"])", "must be read with load_mind"},
           {R"("actoins": [])", R"(did you mean "actions"?)"},
           {R"("axes": [{"name": "a", "curve": "sin"}])", R"(did you mean "sine"?)"},
           {R"("axes": [{"name": "a", "to": "5"}])", R"("to" must be a number)"},
           {R"("axes": [{"name": "a"}, {"name": "a"}])", R"(two of "axes" are called "a")"},
           {R"("actions": [{"rank": 1}])", R"(needs a "name")"},
           {R"("actions": [{"name": "flee"}], "ranks": {"fle": 1})", R"(did you mean "flee"?)"},
           {R"("actions": [{"name": "flee"}], "ranks": {"flee": -1})", "rank is -1"},
           {R"("without": ["flee"])", R"(there is no action "flee")"},
           {R"("traits": {"a": 1, "a": 2})", "given twice"},
           {R"("spread": 2)", "spread is 2"},
           {std::string(std::size_t{1} << 20U, ' '), "limit of 1 MiB"}})
    EXPECT_THAT(error_of(parse_mind(packet(members))), HasSubstr(message));
  EXPECT_THAT(error_of(parse_mind(R"({"skulk_mind": 2})")), HasSubstr("must be 1"));
}

TEST(MindFile, AWatcherTellsOfEachChangeOnce) {
  const Folder folder;
  MindWatcher watcher(folder / "top.json");
  const auto news = [&] {
    const auto polled = watcher.poll();
    EXPECT_FALSE(watcher.poll());
    if (!polled) return std::string("nothing");
    return *polled ? (*polled)->actions.at(0).name : polled->error().message;
  };
  EXPECT_THAT(news(), HasSubstr("cannot read"));
  folder.write("top.json", packet(R"("packets": ["part.json"])"));
  EXPECT_THAT(news(), HasSubstr("is not a file"));
  folder.write("part.json", packet(R"("actions": [{"name": "one"}])"));
  EXPECT_EQ(news(), "one");
  folder.write("part.json", packet(R"("actions": [{"name": "two"}])"));
  EXPECT_EQ(news(), "two");
  folder.write("part.json", R"({"skulk_mind": 1, "act)");
  EXPECT_THAT(news(), HasSubstr("part.json: line 1"));
  folder.write("part.json", packet(R"("actions": [{"name": "two"}])"));
  EXPECT_EQ(news(), "two");
  std::filesystem::remove(folder / "part.json");
  EXPECT_THAT(news(), HasSubstr("is not a file"));
}

TEST(MindLint, FindsActionsThatCanNeverWin) {
  const std::string axes = R"("traits": {"nerve": 0}, "axes": [{"name": "nerve"}, {"name": "fatigue"},
    {"name": "early", "concern": "hour", "to": 24, "curve": "boolean", "above": false},
    {"name": "late", "concern": "hour", "to": 24, "curve": "boolean"}], )";
  const auto beside_resting = [&](const std::string& rest, const std::string& walk) {
    return linted(axes + R"("actions": [{"name": "rest", )" + rest + R"(}, {"name": "walk", )" + walk + "}]");
  };
  const std::string tired = R"("axes": ["fatigue"])";
  EXPECT_THAT(beside_resting(tired, R"("rank": 0)"), HasSubstr(R"("walk": it can never win, since its rank is 0)"));
  EXPECT_THAT(beside_resting(tired, R"("axes": "nerve")"), HasSubstr(R"(its axis "nerve" always scores 0)"));
  EXPECT_THAT(beside_resting(tired, R"("axes": ["early", "late"])"), HasSubstr("are never above 0 together"));
  EXPECT_THAT(beside_resting(R"("rank": 2)", tired), HasSubstr(R"(at most 1, and "rest" at least 2)"));
  EXPECT_THAT(beside_resting(tired, tired), HasSubstr(R"("rest" is the same and comes first)"));
  const std::string narrower = R"("axes": ["fatigue", "late"])";
  EXPECT_THAT(beside_resting(tired + R"(, "rank": 2)", narrower), HasSubstr(R"("rest" outranks it)"));
  for (const char* gap : {R"("cooldown": 1)", R"("skill": 0.5)", R"("channel": "voice")", R"("target": "wolf")"})
    EXPECT_THAT(beside_resting(std::string(R"("rank": 2, )") + gap, tired), Not(HasSubstr("never win")));
  // More axes are made up for by more, so this one wins when it is late and the fatigue is slight.
  EXPECT_THAT(beside_resting(tired + R"(, "rank": 1.2)", narrower), Not(HasSubstr("never win")));
}

TEST(MindLint, FindsAxesThatAreOfNoUse) {
  EXPECT_EQ(linted(R"("axes": [{"name": "hour", "from": 30, "to": 40}])"),
            "axis \"hour\": it always scores 0, since \"hour\" is from 0 to 24\n");
  EXPECT_THAT(linted(R"("axes": [{"name": "fatigue", "slope": -1}])"), HasSubstr("0, whatever its input"));
  EXPECT_THAT(linted(R"("axes": [{"name": "fatigue", "shape": 2}])"), HasSubstr(R"(a linear curve ignores "shape")"));
  EXPECT_THAT(linted(R"("axes": [{"name": "fatige"}])"), HasSubstr(R"(did you mean "fatigue"?)"));
  EXPECT_THAT(linted(R"("axes": [{"name": "hour"}], "actions": [{"name": "rest"}])"), HasSubstr("no action uses it"));
  EXPECT_EQ(linted(R"("axes": [{"name": "fatigue", "curve": "sine"}])"), "");  // Its ends are level.
}

TEST(MindLint, AVocabularyIsChecked) {
  const auto refusal = [](const std::string& concern) {
    return error_of(parse_vocabulary(R"({"skulk_vocabulary": 1, "targets": ["wolf"], "concerns": [)" + concern + "]}"));
  };
  EXPECT_THAT(refusal(R"({"name": "a", "describes": "wlof"})"), HasSubstr(R"(did you mean "wolf"?)"));
  EXPECT_THAT(refusal(R"({"name": "a", "lowest": 2})"), HasSubstr("above highest"));
  EXPECT_THAT(refusal("{}"), HasSubstr(R"(line 1: each channel and concern needs a "name")"));
}

}  // namespace
}  // namespace skulk::testing
