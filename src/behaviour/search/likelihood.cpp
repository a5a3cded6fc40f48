#include "behaviour/search/likelihood.h"

#include <algorithm>
#include <utility>

#include "behaviour/search/site_bytes.h"

namespace skulk {
namespace {

constexpr float never = -1e30F;         // The value of a site that a front has not come to.
constexpr double farthest_front = 1e9;  // Metres; it keeps all sums finite.

/// Dijkstra's search over a web, which can be paused and saved. Locked doors stop it.
class Front {
 public:
  explicit Front(const Web& web) : web_(web), metres_(web.sites().size(), infinity) {}

  void begin(Index site) {
    metres_.clear();
    queue_.clear();
    offer(site, 0);
  }
  /// Calls `reach(site, metres)` for each new site that is at most `radius` metres away, nearest first.
  template <typename Reach>
  void advance(double radius, const Reach& reach) {
    while (!queue_.empty() && queue_.top().cost <= radius) {
      const auto [metres, site] = queue_.pop();
      if (metres != metres_[site]) continue;
      reach(site, metres);
      leave(site, metres);
    }
  }
  /// Goes on from a site that it has reached, as if it had come `metres`.
  void leave(Index site, double metres) {
    for (const Strand& strand : web_[site])
      if (!web_.locked(strand)) offer(strand.to, metres + strand.length);
  }
  /// `reached` has the sites that were given to `reach`.
  void transfer(Archive& archive, const Scratch<float>& reached) {
    transfer_sites(archive, web_.sites(), metres_, 0, 2 * farthest_front);
    if (!archive.reading()) return;
    queue_.clear();
    for (const Index site : metres_.written())
      if (!reached.has(site)) queue_.push(metres_[site], site);
  }

 private:
  void offer(Index site, double metres) {
    if (metres >= metres_[site]) return;
    metres_.write(site) = metres;
    queue_.push(metres, site);
  }

  const Web& web_;
  Scratch<double> metres_;
  Queue queue_;
};

/// Algorithms 4 and 5. A site is 1 when the front comes to it and 0 when it is seen, and grows slowly from there.
class Propagation : public Likelihood {
 public:
  explicit Propagation(const Web& web) : Likelihood(web, never), web_(web), front_(web) {}

  void begin(Index site, double doubt, double age) override {
    values().clear();
    front_.begin(site);
    radius_ = doubt;
    door_changes_ = web_.doors().changes();
    advance(age);
  }

  void advance(double seconds) override {
    if (std::exchange(door_changes_, web_.doors().changes()) != web_.doors().changes())
      for (const Index site : web_.thresholds())
        if (values().has(site)) front_.leave(site, radius_);
    radius_ = std::min(radius_ + web_.flow().speed * seconds, farthest_front);
    growth() = grown(radius_);
    front_.advance(radius_, [&](Index site, double metres) { values().write(site) = 1 - grown(metres); });
  }

  void clear(Index block, SiteMask seen) override {
    each_slot(seen, [&](Index slot) {
      if (values().has(block * block_size + slot)) values().write(block * block_size + slot) = -growth();
    });
  }

  void transfer(Archive& archive) override {
    archive.fields(radius_, door_changes_);
    archive.require(radius_ >= 0 && radius_ <= farthest_front);
    if (!archive.ok()) return;
    growth() = grown(radius_);
    transfer_sites(archive, web_.sites(), values(), -growth(), 1);
    front_.transfer(archive, values());
  }

 private:
  /// The thesis's k: what a site gains while the front goes a metre.
  static float grown(double metres) { return static_cast<float>(0.001 * metres); }

  const Web& web_;
  Front front_;
  double radius_ = 0;  // Metres that the front has come.
  std::uint64_t door_changes_ = 0;
};

/// Equations 5.1 and 5.3, in steps of a fixed time, and only where there is something to diffuse.
class Diffusion : public Likelihood {
 public:
  explicit Diffusion(const Web& web)
      : Likelihood(web, 0), web_(web), front_(web), sums_(web.sites().size(), 0), shares_(web.sites().size(), 0) {
    kept_.reserve(std::min<std::size_t>(web.sites().size(), 1U << 14U));
    web.sites().each([&](Index site) { shares_[site] = share / std::max(1.0F, static_cast<float>(web[site].size())); });
  }

  void begin(Index site, double doubt, double age) override {
    origin_ = site;
    doubt_ = std::min(doubt, farthest_front);
    age_ = owed_ = age;
    seed(doubt_);
    advance(0);
  }

  void advance(double seconds) override {
    constexpr double most_steps = 256;  // At once. Only a very old lead or very small sites lose any.
    const double interval = share / web_.flow().hop_rate;
    age_ += seconds;
    owed_ = std::min(owed_ + seconds, most_steps * interval);
    for (; owed_ >= interval * (1 - 1e-9); owed_ -= interval) step();
  }

  void clear(Index block, SiteMask seen) override {
    each_slot(seen, [&](Index slot) {
      if (values().has(block * block_size + slot)) values().write(block * block_size + slot) = 0;
    });
  }

  void transfer(Archive& archive) override {
    archive.fields(doubt_, age_, owed_, faintest_);
    archive.optional_index(origin_, web_.sites().size());
    archive.require((origin_ == no_index || web_.sites().has(origin_)) && doubt_ >= 0 && age_ >= 0 && owed_ > -1 &&
                    faintest_ >= least_faint && faintest_ <= 1);
    transfer_sites(archive, web_.sites(), values(), 0, 1);
  }

 private:
  static constexpr float share = 0.5F;         // Of a site's value that a step exchanges. Much more would oscillate.
  static constexpr float least_faint = 1e-9F;  // Of the greatest value.

  /// 1 within `doubt` metres. The thesis's short steps give a faint fringe at once, which is all that is left when a
  /// guard looks at the middle; so it is put there from the start.
  void seed(double doubt) {
    constexpr double fringe = 8;  // Sites.
    const double spacing = web_.flow().spacing;
    values().clear();
    faintest_ = least_faint;
    front_.begin(origin_);
    front_.advance(doubt + fringe * spacing, [&](Index site, double metres) {
      const double beyond = 1 + std::max(metres - doubt, 0.0) / spacing;
      values().write(site) = static_cast<float>(1 / squared(squared(squared(beyond))));
    });
  }

  /// Fills `sums_`, and adds the sites that they spread to.
  void exchange() {
    const bool locks = web_.doors().any_locked();
    const std::size_t count = live().size();  // The list grows, and may move, on the way.
    for (std::size_t entry = 0; entry < count; ++entry) {
      const Index site = live()[entry];
      const float value = values()[site];
      if (value == 0) continue;
      sums_[site] += (1 - share) * value;
      for (const Strand& strand : web_[site]) {
        const Index to = locks && web_.locked(strand) ? site : strand.to;
        if (!values().has(to)) values().write(to);
        sums_[to] += shares_[to] * value;
      }
    }
  }

  void drop_zeros() {
    kept_.clear();
    for (const Index site : live())
      if (values()[site] > 0) kept_.emplace_back(site, values()[site]);
    values().clear();
    for (const auto& [site, value] : kept_) values().write(site) = value;
  }

  void step() {
    exchange();
    float most = 0;
    for (const Index site : live()) most = std::max(most, sums_[site]);
    std::size_t count = 0;
    for (const Index site : live()) {
      const float value = most > 0 ? std::exchange(sums_[site], 0.0F) / most : 0;
      values().write(site) = value > faintest_ ? value : 0;
      count += value > faintest_ ? 1 : 0;
    }
    if (2 * count < live().size()) drop_zeros();
    const bool too_many = static_cast<double>(count) > web_.flow().most_live;
    faintest_ = std::clamp(faintest_ * (too_many ? 1.25F : 0.8F), least_faint, 0.5F);
    // All that it had reached has been seen, so the intruder was quicker.
    constexpr double widest = 40;  // Sites.
    if (live().empty() && origin_ != no_index)
      seed(doubt_ + std::min(web_.flow().speed * age_, widest * web_.flow().spacing));
  }

  const Web& web_;
  Front front_;
  std::vector<float> sums_;                    // By site; all 0 between steps.
  std::vector<std::pair<Index, float>> kept_;  // Working memory.
  std::vector<float> shares_;                  // By site: what it takes of each neighbour's value in a step.
  Index origin_ = no_index;
  double doubt_ = 0;              // Metres.
  double age_ = 0;                // Seconds since the intruder was at the origin.
  double owed_ = 0;               // Seconds that have yet to be diffused.
  float faintest_ = least_faint;  // Less than this share of the greatest value counts as 0.
};

}  // namespace

std::unique_ptr<Likelihood> make_likelihood(const Web& web, Spread spread) {
  if (spread == Spread::diffuse) return std::make_unique<Diffusion>(web);
  return std::make_unique<Propagation>(web);
}

}  // namespace skulk
