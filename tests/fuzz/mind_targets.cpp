#include <algorithm>
#include <cmath>

#include "behaviour/utility/dead_actions.h"
#include "core/archive.h"
#include "core/random.h"
#include "formats/mind_lint.h"
#include "formats/mind_packet.h"
#include "formats/vocabulary_file.h"
#include "skulk/mind_files.h"
#include "targets.h"

namespace skulk::fuzz {
namespace {

/// Has all that the definition names. The `id` of the deciding subject seeds what it senses.
Vocabulary obliging_host(const MindDef& def) {
  const auto gather = [](const Subject& self, std::vector<Subject>& targets) {
    for (std::uint64_t id = self.id % 4; id < 3; ++id) targets.push_back({id});
  };
  Vocabulary host;
  for (const MindAction& action : def.actions) {
    host.targets.push_back({action.target, gather});
    host.channels.push_back({action.channel});
  }
  for (const Axis& axis : def.axes) {
    if (def.trait(axis.concern) != nullptr) continue;
    const auto measure = [axis, stream = host.concerns.size()](const Subject& self, const Subject& target) {
      return axis.from + (axis.to - axis.from) * Random(self.id + 100 * target.id, stream).between(-0.2, 1.2);
    };
    host.concerns.push_back({axis.concern, {}, -1e13, 1e13, "", measure});
    const auto has_no_target = [&](const MindAction& action) {
      return action.target.empty() && std::count(action.axes.begin(), action.axes.end(), axis.name) > 0;
    };
    host.concerns.back().describes.assign(std::any_of(def.actions.begin(), def.actions.end(), has_no_target) ? 0 : 1,
                                          "*");
  }
  return host;
}

void run_mind(const MindDef& def) {
  const Vocabulary host = obliging_host(def);
  Mind mind = sure(Mind::create(def, host));
  const std::vector<MindFault> dead = find_dead_actions(def, host);
  mind.set_explaining(true);
  for (std::uint64_t moment = 0; moment < 8; ++moment) {
    mind.step(0.5, {moment});
    for (const OptionScore& option : mind.explanation().options) {
      expect(std::isfinite(option.score) && option.score >= 0, "a score is a number, 0 or more");
      if (!option.chosen) continue;
      expect(option.score > 0 && option.barred.empty(), "what is chosen scores, and is not barred");
      for (const MindFault& fault : dead)
        expect(fault.part != MindPart::action || def.actions[fault.entry].name != option.action, "a dead action loses");
    }
  }
  sure(mind.restore(mind.save()));
}

Mind fixture_mind() {
  static const MindDef def = sure(load_mind(SKULK_ROOT "/tests/fixtures/mind-1.json"));
  return sure(Mind::create(def, obliging_host(def)));
}

}  // namespace

bool mind_packet(std::string_view input) {
  MindFile file = combine_packets(std::nullopt, input);
  lint_mind(file, nullptr);
  for (const PacketFault& fault : file.faults) expect(!fault.message.empty(), "a fault has a message");
  const auto def = parse_mind(input);
  expect(accepted(def) == file.usable(), "a packet loads unless the lint finds an error");
  if (!def) return false;
  expect(is_mind_packet(input), "a sound packet is known for one");
  run_mind(*def);
  return true;
}

bool mind_vocabulary(std::string_view input) {
  const auto vocabulary = parse_vocabulary(input);
  if (!accepted(vocabulary)) return false;
  const std::string written = vocabulary_json(*vocabulary).text();
  expect(vocabulary_json(sure(parse_vocabulary(written))).text() == written,
         "it is the same after writing and reading");
  return true;
}

bool mind_snapshot(std::string_view input) {
  Archive archive;
  const auto bytes = std::as_bytes(std::span(input));
  archive.written().assign(bytes.begin(), bytes.end());
  Mind mind = fixture_mind();
  if (!accepted(mind.restore(archive.sealed()))) return false;
  for (std::uint64_t moment = 0; moment < 4; ++moment) mind.step(0.5, {moment});
  sure(mind.restore(mind.save()));
  return true;
}

std::vector<std::string> mind_snapshot_seeds() {
  std::vector<std::string> seeds;
  Mind mind = fixture_mind();
  for (std::uint64_t moment = 0; moment < 4; ++moment) {
    const std::vector<std::byte> bytes = mind.save();
    seeds.emplace_back(reinterpret_cast<const char*>(bytes.data()), bytes.size() - sizeof(std::uint64_t));
    mind.step(0.5, {moment});
  }
  return seeds;
}

}  // namespace skulk::fuzz
