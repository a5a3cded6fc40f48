#include "formats/trace_writer.h"

#include "core/failure.h"
#include "formats/event_words.h"

namespace skulk {

void add_event_rows(TraceFiles& files, std::span<const EventRow> events) {
  for (const EventRow& event : events)
    files.event_row(word_for(event.kind, event_words), event.agent, event.other)
        .words(event.value)
        .words(event.item)
        .point(event.position)
        .words(event.reason)
        .words(event.text)
        .end();
}

Result<TraceWriter> TraceWriter::open(const std::string& path) {
  auto files = TraceFiles::open(path, "", stealth_event_columns);
  if (!files) return failure(files);
  return TraceWriter(std::move(*files));
}

void TraceWriter::add(int round, double time, std::span<const Pose> guards, std::span<const Pose> intruders,
                      std::span<const EventRow> events) {
  files_.set_time(round, time);
  for (const auto& [role, poses] : {std::pair{"guard", guards}, std::pair{"intruder", intruders}})
    for (std::size_t number = 0; number < poses.size(); ++number)
      files_.pose_row(role[0] + std::to_string(number), role, poses[number]).end();
  add_event_rows(files_, events);
}

void TraceWriter::add_goal(int round, Vec3 goal) {
  files_.set_time(round, 0);
  files_.pose_row("goal", "goal", {goal}).end();
}

}  // namespace skulk
