#include "behaviour/fight/hand.h"

#include <algorithm>
#include <cmath>

#include "core/angles.h"

namespace skulk {
namespace {

struct HandRange {
  double least;
  double most;

  double draw(Random& random) const { return random.between(least, most); }
};

constexpr HandRange check_seconds{0.1, 0.22};
constexpr HandRange stroke_gain{0.86, 1.1};  // People fall short more often than they overshoot.
constexpr HandRange stroke_haste{0.9, 1};
constexpr HandRange glance_degrees{15, 45};  // With a view of 90° or more, the way ahead stays in it.
constexpr HandRange glance_seconds{0.2, 0.5};
constexpr HandRange seconds_between_glances{0.2, 1.2};
constexpr double on_aim = 1;              // Degrees of error that are not worth a stroke.
constexpr double urgent_error = 10;       // Degrees off what it watches, which cannot wait for the next check.
constexpr double shortest_stroke = 0.07;  // Seconds,
constexpr double stroke_growth = 0.007;   // and this many more for the square root of its degrees.
constexpr double peak_over_mean = 1.5;    // Of a stroke's speed.
constexpr double hurried = 0.8;  // Of a long stroke's time, towards what it watches; the turn rate clips its peak.
constexpr double drift_memory = 0.04;  // Seconds.
constexpr double drift_lead = 0.12;    // Seconds by which strokes would trail an aim that moves steadily.
constexpr double fastest_drift = 600;  // Degrees a second. An aim that moves faster has jumped to something else.

/// The share of a stroke that is done at a share of its time, on the curve of least acceleration.
double stroke_share(double time) { return time * time * (3 - 2 * time); }

}  // namespace

void Hand::follow_drift(std::optional<double> aim, double seconds) {
  const double rate = aim && last_aim_ ? wrapped(*aim - *last_aim_) / seconds : 0;
  drift_ += ((std::abs(rate) <= fastest_drift ? rate : 0) - drift_) * seconds / (seconds + drift_memory);
  last_aim_ = aim;
}

/// The degrees that the strokes turn it by.
double Hand::advance(double seconds) {
  double degrees = 0;
  for (Stroke& stroke : strokes_) {
    const double done = stroke_share(stroke.progress);
    stroke.progress = std::min(1.0, stroke.progress + seconds / stroke.seconds);
    degrees += stroke.degrees * (stroke_share(stroke.progress) - done);
  }
  check_in_ -= seconds;
  glance_in_ = std::max(0.0, glance_in_ - seconds);
  return degrees;
}

void Hand::choose_glance(bool free) {
  if (free && glance_in_ > 0) return;
  if (!free || glance_ != 0) {
    glance_ = 0;
    glance_in_ = seconds_between_glances.draw(random_);
    return;
  }
  glance_ = glance_degrees.draw(random_);
  if (random_.share() < 0.5) glance_ = -glance_;
  glance_in_ = glance_seconds.draw(random_);
}

/// It counts on the strokes under way to do what was meant, so a miss shows only as it happens.
double Hand::left_over(double error) const {
  for (const Stroke& stroke : strokes_) error -= stroke.meant * (1 - stroke_share(stroke.progress));
  return wrapped(error);
}

void Hand::correct(double error, bool hurry) {
  const double degrees = error * stroke_gain.draw(random_);
  const double haste = stroke_haste.draw(random_);
  const double size = std::abs(degrees);
  const double at_turn_rate = (hurry ? hurried : 1) * peak_over_mean * size / turn_rate_;
  const double least = std::max(shortest_stroke + stroke_growth * std::sqrt(size), at_turn_rate);
  if (std::abs(error) <= on_aim) return;
  for (Stroke& stroke : strokes_) {
    if (stroke.progress < 1) continue;
    stroke = {error, degrees, least / haste, 0};
    return;
  }
}

double Hand::turn(const Aiming& aiming, double seconds) {
  follow_drift(aiming.aim, seconds);
  const double error = aiming.aim.value_or(aiming.heading) + drift_ * drift_lead - aiming.heading;
  // The time that it takes to react has been spent already, in the senses.
  if (aiming.aim && !aiming.free_to_glance && std::abs(left_over(error)) > urgent_error) check_in_ = 0;
  double turned = 0;
  double left = seconds;
  // Checks fall at their own times within a tick, so that its length does not matter.
  while (check_in_ < left) {
    left -= check_in_;
    turned += advance(check_in_);
    check_in_ = check_seconds.draw(random_);
    choose_glance(aiming.free_to_glance);
    if (aiming.aim) correct(left_over(error + glance_ - turned), !aiming.free_to_glance);
  }
  turned += advance(left);
  return wrapped(aiming.heading + std::clamp(turned, -turn_rate_ * seconds, turn_rate_ * seconds));
}

void Hand::let_go() {
  strokes_ = {};
  last_aim_.reset();
  drift_ = glance_ = 0;
}

void Hand::transfer(Archive& archive) {
  archive.fields(random_.state, check_in_, last_aim_, drift_, glance_, glance_in_);
  archive.require(check_in_ >= 0 && check_in_ <= check_seconds.most && std::abs(last_aim_.value_or(0)) <= 360 &&
                  std::abs(drift_) <= 2 * fastest_drift && std::abs(glance_) <= glance_degrees.most);
  for (Stroke& stroke : strokes_) {
    archive.fields(stroke.meant, stroke.degrees, stroke.seconds, stroke.progress);
    archive.require(std::abs(stroke.meant) + std::abs(stroke.degrees) <= 720 && stroke.seconds >= shortest_stroke &&
                    stroke.progress >= 0 && stroke.progress <= 1);
  }
}

}  // namespace skulk
