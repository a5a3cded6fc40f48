#include "hosts.h"

#include <fmt/core.h>

#include <algorithm>

#include "behaviour/utility/mind_faults.h"
#include "formats/files.h"
#include "formats/vocabulary_file.h"
#include "games/mind_hosts.h"

namespace skulk::cli {
namespace {

std::string listed_or(const std::vector<std::string>& words, const char* none) {
  return words.empty() ? none : joined(std::vector<std::string_view>(words.begin(), words.end()), ", ");
}

}  // namespace

Result<Vocabulary> host_vocabulary(const std::string& host, const std::string& holder) {
  if (auto own = own_vocabulary(host)) return std::move(*own);
  const Result<std::string> path = holder.empty() ? host : named_file(holder, host);
  const auto contents = path.and_then(read_file);
  if (!contents && host.find_first_of("./\\") == std::string::npos)
    return failure(unknown_name("host", host, {own_hosts.begin(), own_hosts.end()}));
  if (!contents) return failure(contents);
  auto vocabulary = parse_vocabulary(*contents);
  if (!vocabulary) return failure(*path + ": " + vocabulary.error().message);
  return vocabulary;
}

Answer answer_for_vocabulary(const Vocabulary& vocabulary) {
  Answer answer{"", vocabulary_json(vocabulary)};
  for (const Channel& channel : vocabulary.channels)
    answer.summary += fmt::format("channel {}: {}\n", channel.name, listed_or(channel.behaviours, "any behaviour"));
  if (!vocabulary.targets.empty()) answer.summary += "targets: " + joined(names_in(vocabulary.targets), ", ") + "\n";
  std::size_t width = 0;
  std::vector<std::vector<std::string>> groups;
  for (const Concern& concern : vocabulary.concerns) {
    width = std::max(width, concern.name.size());
    if (std::find(groups.begin(), groups.end(), concern.describes) == groups.end()) groups.push_back(concern.describes);
  }
  for (const std::vector<std::string>& about : groups) {
    const std::string subject = listed_or(about, "itself");
    answer.summary += fmt::format("\nconcerns about {}\n", subject == "*" ? "any target" : subject);
    for (const Concern& concern : vocabulary.concerns)
      if (concern.describes == about)
        answer.summary += fmt::format("  {:<{}}  {:<12}  {}\n", concern.name, width,
                                      fmt::format("{:g} to {:g}", concern.lowest, concern.highest), concern.meaning);
  }
  return answer;
}

}  // namespace skulk::cli
