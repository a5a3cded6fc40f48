// The director's calls that are about barks.
#include "director/director_data.h"

namespace skulk {

std::span<const Bark> Director::barks() const { return data_->speech.barks(); }

Result<void> Director::finish_bark(AgentId guard) {
  data_->record<&Director::finish_bark>(guard);
  return data_->find(guard).map(
      [&](const Guard* own) { data_->speech.finish(*own, Reason::host, data_->coming_events); });
}

Result<void> Director::set_barks(const BarksDef& def) {
  data_->record<&Director::set_barks>(def);
  return data_->speech.change(def, data_->coming_events);
}

Result<void> Director::prompt_bark(AgentId guard, std::string_view trigger) {
  data_->record<&Director::prompt_bark>(guard, trigger);
  return data_->find(guard).and_then([&](const Guard* own) { return data_->speech.prompt(*own, trigger); });
}

Result<void> Director::set_bark_fact(std::string_view fact, double number, AgentId guard) {
  data_->record<set_bark_number>(fact, number, guard);
  const auto set = [&](const Guard* own) { return data_->speech.set_fact(fact, std::nullopt, number, own); };
  return guard == AgentId{} ? set(nullptr) : data_->find(guard).and_then(set);
}

Result<void> Director::set_bark_fact(std::string_view fact, std::string_view word, AgentId guard) {
  data_->record<set_bark_word>(fact, word, guard);
  const auto set = [&](const Guard* own) { return data_->speech.set_fact(fact, word, 0, own); };
  return guard == AgentId{} ? set(nullptr) : data_->find(guard).and_then(set);
}

}  // namespace skulk
