#include "geometry/crossing_pairs.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "core/random.h"
#include "geometry/buckets.h"

namespace skulk {
namespace {

using StrokePairs = std::vector<std::array<Index, 2>>;

bool strictly_opposed(double a, double b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

bool strokes_cross(const Stroke& a, const Stroke& b) {
  return strictly_opposed(side(b.from, b.to, a.from), side(b.from, b.to, a.to)) &&
         strictly_opposed(side(a.from, a.to, b.from), side(a.from, a.to, b.to));
}

/// The quickest way while strokes are short and evenly spread. Empty if they are not.
std::optional<StrokePairs> pairs_by_buckets(const std::vector<Stroke>& strokes, std::size_t most) {
  if (mostly_long(strokes)) return {};
  const auto count = static_cast<double>(strokes.size());
  const Buckets buckets(count_of(strokes), count, [&](Index index) {
    return std::array{strokes[index].from, strokes[index].to};
  });
  double tests = 0;
  for (Index bucket = 0; bucket < buckets.size(); ++bucket)
    tests += squared(static_cast<double>(buckets[bucket].size())) / 2;
  if (tests > 256 * count) return {};
  StrokePairs found;
  for (Index bucket = 0; bucket < buckets.size(); ++bucket) {
    const auto near = buckets[bucket];
    for (std::size_t first = 0; first < near.size(); ++first) {
      for (const Index second : near.subspan(first + 1))
        if (strokes_cross(strokes[near[first]], strokes[second])) found.push_back({near[first], second});
      if (found.size() > most) return {};
    }
  }
  return found;
}

/// Parts the strokes by one line after another. Those on opposite sides cannot cross, and one that lies along the line
/// crosses only those that straddle it. The lines are upright, level or those of strokes, so this also parts long
/// strokes that lie side by side, copies and fans.
class PairSplitter {
 public:
  PairSplitter(const std::vector<Stroke>& strokes, std::size_t most)
      : strokes_(strokes), most_(most), order_(strokes.size()) {
    std::iota(order_.begin(), order_.end(), 0);
  }

  std::optional<StrokePairs> run() {
    for (tasks_ = {{order_, order_}}; !tasks_.empty() && within_limits();) {
      const Task task = tasks_.back();
      tasks_.pop_back();
      if (const auto line = choose_line(task)) {
        split(task, *line);
      } else {
        test_all(task);
      }
    }
    return within_limits() ? std::optional(std::move(found_)) : std::nullopt;
  }

 private:
  using Group = std::span<Index>;
  /// The pairs with one stroke from each group. The groups are the same, or share no stroke.
  struct Task {
    Group first;
    Group second;
    bool one_group() const { return first.data() == second.data(); }
  };
  enum Lie { along, left, right, straddling };

  bool within_limits() const {
    return found_.size() <= most_ && steps_ <= 100 * (most_ + std::uint64_t{10} * strokes_.size());
  }

  Lie lie_of(Index index, const Stroke& line) const {
    const double from = side(line.from, line.to, strokes_[index].from);
    const double to = side(line.from, line.to, strokes_[index].to);
    return static_cast<Lie>((from > 0 || to > 0 ? left : along) | (from < 0 || to < 0 ? right : along));
  }

  Index any_of(Group group) { return group[random_.below(static_cast<Index>(group.size()))]; }

  /// The share of a group that lies each way, judged from a sample.
  std::array<double, 4> shares(Group group, const Stroke& line) const {
    constexpr std::size_t sample = 16;
    const std::size_t count = std::min(group.size(), sample);
    std::array<double, 4> shares{};
    for (std::size_t taken = 0; taken < count; ++taken)
      shares.at(lie_of(group[taken * group.size() / count], line)) += 1 / static_cast<double>(count);
    return shares;
  }

  /// A line that rules out a fair share of the pairs, if they are enough to be worth it.
  std::optional<Stroke> choose_line(const Task& task) {
    const std::uint64_t size = task.first.size() + task.second.size();
    const std::uint64_t pairs = std::uint64_t{task.first.size()} * task.second.size();
    if (pairs < 512 + 4 * size) return {};
    std::optional<Stroke> best;
    double least_kept = 0.9;
    const int attempts = pairs > 100'000 ? 48 : 6;
    for (int attempt = 0; attempt < attempts && least_kept > 0.65; ++attempt) {
      Stroke line = strokes_[any_of(attempt % 2 == 0 ? task.first : task.second)];
      if (attempt % 3 != 0) line.to = line.from + (attempt % 3 == 1 ? Vec2{1, 0} : Vec2{0, 1});
      if (line.from == line.to) continue;
      const auto a = shares(task.first, line);
      const auto b = shares(task.second, line);
      const double kept = a[left] * b[left] + a[right] * b[right] + a[straddling] + (1 - a[straddling]) * b[straddling];
      if (kept >= least_kept) continue;
      least_kept = kept;
      best = line;
    }
    return best;
  }

  /// Reorders a group, and returns its parts by Lie.
  std::array<Group, 4> parted(Group group, const Stroke& line) {
    steps_ += group.size();
    const auto front = [&](Group whole, Lie last) {
      const auto end =
          std::partition(whole.begin(), whole.end(), [&](Index index) { return lie_of(index, line) <= last; });
      return std::pair{Group(whole.begin(), end), Group(end, whole.end())};
    };
    const auto [early, late] = front(group, left);
    const auto [on_line, on_left] = front(early, along);
    const auto [on_right, across] = front(late, right);
    return {on_line, on_left, on_right, across};
  }

  /// A task reorders its groups, so one that spans several parts is stacked first, to be done after those within them.
  void split(const Task& task, const Stroke& line) {
    const auto a = parted(task.first, line);
    const auto b = task.one_group() ? a : parted(task.second, line);
    const auto add = [&](Group first, Group second) {
      if (!first.empty() && !second.empty()) tasks_.push_back({first, second});
    };
    add(a[straddling], task.one_group() ? a[straddling] : task.second);
    add(task.first.first(task.first.size() - a[straddling].size()), b[straddling]);
    add(a[left], b[left]);
    add(a[right], b[right]);
  }

  void test_all(const Task& task) {
    for (std::size_t row = 0; row < task.first.size() && within_limits(); ++row) {
      const Index first = task.first[row];
      const Group others = task.second.subspan(task.one_group() ? row + 1 : 0);
      steps_ += others.size();
      for (const Index second : others)
        if (strokes_cross(strokes_[first], strokes_[second]))
          found_.push_back({std::min(first, second), std::max(first, second)});
    }
  }

  const std::vector<Stroke>& strokes_;
  std::size_t most_;
  std::vector<Index> order_;
  std::vector<Task> tasks_;
  StrokePairs found_;
  std::uint64_t steps_ = 0;
  Random random_;
};

}  // namespace

std::optional<std::vector<std::array<Index, 2>>> crossing_pairs(const std::vector<Stroke>& strokes, std::size_t most) {
  if (strokes.empty()) return StrokePairs{};
  auto found = pairs_by_buckets(strokes, most);
  return found ? std::move(found) : PairSplitter(strokes, most).run();
}

}  // namespace skulk
