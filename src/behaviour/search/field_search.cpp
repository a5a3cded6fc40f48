#include "behaviour/search/field_search.h"

#include <algorithm>

#include "behaviour/errands.h"

namespace skulk {
namespace {

class FieldSearch : public Search {
 public:
  FieldSearch(Beat& beat, FieldGround& ground)
      : Search(beat),
        ground_(ground),
        field_(make_likelihood(ground.web(), beat.def.search.spread)),
        gaze_(beat.world) {}

  void begin(Party party, const Lead& lead) override {
    origin_ = ground_.web().site_at(lead.position);
    began_ = beat().now;
    if (origin_ != no_index) field_->begin(origin_, lead.doubt, std::max(beat().now - lead.time, 0.0));
    for (Guard* guard : party)
      if (guard->duty == Duty::search && !guard->deed.under_way()) guard->take_up(Duty::search);
  }

  void observe(Party party, double seconds) override {
    if (origin_ == no_index) return;
    // A lead of this very tick has not aged yet.
    if (beat().now > began_) field_->advance(seconds);
    for (const Guard* guard : party) {
      if (!guard->eye.open) continue;
      gaze_.aim(guard->eye, guard->cone);
      gaze_.each_seen(ground_.web().sites(), [&](Index block, SiteMask seen) { field_->clear(block, seen); });
    }
  }

  void direct(Party /*party*/, Guard& guard) override {
    if (guard.errand.active() && !ground_.fits(guard)) guard.drop_plan();
    Errand ended;
    const Progress progress = check_errand(beat(), guard, ended);
    if (progress == Progress::under_way) return;
    if (progress != Progress::free) ground_.forgive(ended.site, *field_);
    if (origin_ == no_index || !(ground_.assign(guard, *field_) || close_in(guard))) wander(beat(), guard);
  }

  void belief(std::vector<Belief>& points) const override {
    if (origin_ == no_index) return;
    for (const Index site : field_->live())
      if ((*field_)[site] > 0) points.push_back({ground_.web().sites().position(site), (*field_)[site]});
  }

  void transfer(Archive& archive, Party party) override {
    const PointSites& sites = ground_.web().sites();
    archive.optional_index(origin_, sites.size());
    archive.field(began_);
    archive.require(origin_ == no_index || sites.has(origin_));
    field_->transfer(archive);
    for (const Guard* guard : party) archive.require(guard->duty != Duty::search || ground_.fits(*guard));
  }

 private:
  /// For a guard with nothing to choose from, because the field has yet to spread out of view, or to come within its
  /// horizon: it heads for where the intruder was lost, and thinks again on the way.
  bool close_in(Guard& guard) {
    constexpr double young = 2;  // Seconds.
    constexpr double interval = 0.2;
    const Vec3 origin = ground_.web().sites().position(origin_);
    const bool far = distance(origin, guard.walker.pose.position) > 2 * beat().grain;
    guard.walker.stop();
    if (!(far || beat().now < began_ + young) || !beat().steering.add_path(guard.walker, beat().stand(origin)))
      return false;
    guard.think_at = beat().now + interval;
    guard.note(beat().now, "close_in");
    return true;
  }

  FieldGround& ground_;
  std::unique_ptr<Likelihood> field_;
  Gaze gaze_;
  Index origin_ = no_index;  // The site of the lead.
  double began_ = 0;
};

}  // namespace

std::unique_ptr<Search> FieldGround::make_search() { return std::make_unique<FieldSearch>(beat_, *this); }

}  // namespace skulk
