#include "analysis/detect/strides.h"

#include "core/angles.h"
#include "core/vectors.h"

namespace skulk {
namespace {

constexpr double longest_row_gap = 0.21;  // Seconds. Between rows farther apart, the turning would be made up.
constexpr double fastest_run = 30;        // Metres a second,
constexpr double longest_lurch = 1.5;     // and metres besides, beyond which a move is a teleport.
constexpr double settling_seconds = 0.2;  // After a spawn or a teleport, in which the game may still set the view.

}  // namespace

void Resampler::add(const TraceSample& row, const std::function<void(const Stride&, const Stride&)>& pair) {
  const double gap = row_ ? row.time - row_->time : 0;
  if (!row_ || !row.continues || gap > longest_row_gap ||
      distance(row.position, row_->position) > longest_lurch + fastest_run * gap) {
    row_ = {row.time, row.position, wrapped(row.heading)};
    mark_.reset();
    before_.reset();
    next_mark_in_ = settling_seconds;
    return;
  }
  const Moment last = *row_;
  const double turned = wrapped(wrapped(row.heading) - wrapped(last.heading));
  row_ = {row.time, row.position, last.heading + turned};
  while (next_mark_in_ < gap) {
    const double share = next_mark_in_ / gap;
    const Moment mark{last.time + next_mark_in_, last.position + (row.position - last.position) * share,
                      last.heading + turned * share};
    if (mark_) {
      const Stride stride{mark_->time, wrapped((mark_->heading + mark.heading) / 2),
                          (mark.heading - mark_->heading) / stride_seconds,
                          (mark.position - mark_->position) * (1 / stride_seconds)};
      if (before_) pair(*before_, stride);
      before_ = stride;
    }
    mark_ = mark;
    next_mark_in_ += stride_seconds;
  }
  next_mark_in_ -= gap;
}

}  // namespace skulk
