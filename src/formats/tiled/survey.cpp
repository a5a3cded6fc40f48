#include "formats/tiled/survey.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "core/failure.h"
#include "formats/text.h"
#include "formats/tiled/fittings.h"
#include "formats/tiled/plotter.h"
#include "formats/tiled/settings.h"

namespace skulk::tiled {
namespace {

constexpr const char* for_its_shapes = "tiles' collision shapes";

Blocking blocking_in(const Settings& settings, Blocking blocking = {true, true, std::nullopt}) {
  constexpr std::array<std::string_view, 3> keys = {"blocks_movement", "blocks_sight", "blocks_sound"};
  settings.expect(keys);
  auto& [movement, sight, sound] = blocking;
  settings.read(keys[0], movement);
  settings.read(keys[1], sight);
  if (settings.find(keys[2]) != nullptr) settings.read(keys[2], sound.emplace());
  return blocking;
}

/// Then it is outlined with its neighbours, which makes far fewer points.
bool is_whole_cell(const std::vector<Figure>& shapes, const Grid& grid) {
  if (shapes.size() != 1 || !shapes[0].closed || shapes[0].points.size() != 4) return false;
  Vec2 last = level_point(grid, shapes[0].points.back(), 1);
  Vec2 sum;
  for (const Vec2 point : shapes[0].points) {
    const Vec2 corner = level_point(grid, point, 1);
    if ((corner.x != 0 && corner.x != 1) || (corner.y != 0 && corner.y != 1) || squared(corner - last) != 1)
      return false;
    sum = sum + corner;
    last = corner;
  }
  return sum == Vec2{2, 2};
}

class Surveyor {
 public:
  Surveyor(const Map& map, const Names& names, const LoadDef& def, Purpose purpose, std::vector<std::string>& warnings)
      : map_(map), names_(names), for_walls_(purpose == Purpose::walls), plotter_(map, def), warnings_(warnings) {}

  Result<Survey> run() {
    for (const Layer& layer : map_.layers) {
      const Verdict verdict = names_.of(layer);
      if (verdict.meant && layer.kind != LayerKind::group) tally(verdict.reason, layer.kind);
      add_tiles(layer, verdict);
      for (const Object& object : layer.objects) add_object(object, layer, verdict);
    }
    if (const auto finished = plotter_.finish(); !finished) return failure(finished);
    for (const auto& [reason, counts] : tallies_) {
      survey_.by_name = survey_.by_name || reason != for_its_shapes;
      std::vector<std::string> parts;
      for (const auto& [kind, count] : counts)
        parts.push_back(std::to_string(count) + (kind == LayerKind::tiles ? " tile" : " object") +
                        (count == 1 ? "" : "s"));
      survey_.reasons.push_back(reason + " (" + parts.front() + (parts.size() > 1 ? ", " + parts.back() : "") + ")");
    }
    survey_.walls = std::move(plotter_.walls);
    survey_.origins = std::move(plotter_.origins);
    return std::move(survey_);
  }

 private:
  /// What one tile number comes to in one layer.
  struct Stamp {
    std::size_t* tally = nullptr;  // None if it is not meant.
    std::span<std::uint8_t> sheet{};
    std::vector<Figure> shapes{};
    std::vector<Blocking> blockings{};  // By shape.
    std::size_t points = 0;
  };

  std::size_t& tally(const std::string& reason, LayerKind kind) { return tallies_[reason][kind]; }

  /// A layer that is spoken of overrules its tiles.
  Verdict verdict_on(const TileUse& use, const Verdict& of_layer) const {
    if (!of_layer.reason.empty()) return of_layer;
    const Verdict own = use.tile != nullptr ? names_.of(use.tile->tags) : Verdict{};
    if (!own.reason.empty()) return {own.meant, "tiles " + own.reason};
    return {names_.take_shapes() && has_shapes(use), for_its_shapes};
  }

  /// A collision shape's own properties overrule those of the whole.
  std::vector<Blocking> blockings_of(const Tile& tile, const Blocking& whole) {
    std::vector<Blocking> blockings;
    blockings.reserve(tile.shapes.size());
    for (const Object& shape : tile.shapes)
      blockings.push_back(blocking_in({&shape.tags, nullptr, nullptr, "a tile's collision shape", warnings_}, whole));
    return blockings;
  }

  Stamp stamp_for(std::uint32_t number, const Layer& layer, const Verdict& of_layer) {
    const TileUse use = map_.numbering.use_of(number);
    const Verdict verdict = verdict_on(use, of_layer);
    if (!verdict.meant) return {};
    Stamp stamp{.tally = &tally(verdict.reason, LayerKind::tiles),
                .blockings = {blocking_in({nullptr, use.tile, &layer, "", warnings_})}};
    if (for_walls_ && has_shapes(use)) {
      stamp.shapes = shapes_of_cell(use, map_.grid);
      stamp.blockings = blockings_of(*use.tile, stamp.blockings.front());
    }
    if (is_whole_cell(stamp.shapes, map_.grid)) stamp.shapes.clear();
    if (stamp.shapes.empty()) stamp.sheet = plotter_.sheet_for(layer, stamp.blockings.front());
    for (const Figure& shape : stamp.shapes) stamp.points += shape.points.size() * (shape.closed ? 1 : 2);
    return stamp;
  }

  void add_tiles(const Layer& layer, const Verdict& of_layer) {
    std::unordered_map<std::uint32_t, Stamp> stamps;
    std::size_t shape_points = 0;
    std::pair<std::uint32_t, const Stamp*> last{0, nullptr};
    const auto stamp_of = [&](std::uint32_t number) -> const Stamp& {
      if (last.second != nullptr && last.first == number) return *last.second;
      // Numbers that no set describes are all alike, however many there are.
      const std::uint32_t key = map_.numbering.use_of(number).tile != nullptr ? number : 0;
      const auto [found, is_new] = stamps.try_emplace(key);
      if (is_new && plotter_.has_room(shape_points)) found->second = stamp_for(number, layer, of_layer);
      last = {number, &found->second};
      return found->second;
    };
    each_tile(layer, [&](int x, int y, std::uint32_t number) {
      const Stamp& stamp = stamp_of(number);
      if (stamp.tally != nullptr) ++*stamp.tally;
      if (!stamp.sheet.empty()) stamp.sheet[plotter_.place_in_sheet(x, y)] = 1;
      shape_points += stamp.points;
    });
    if (shape_points == 0 || !plotter_.has_room(shape_points)) return;
    each_tile(layer, [&](int x, int y, std::uint32_t number) {
      const Stamp& stamp = stamp_of(number);
      if (stamp.shapes.empty()) return;
      const Vec2 cell{static_cast<double>(x), static_cast<double>(y)};
      const std::string title = "the tile at (" + std::to_string(x) + ", " + std::to_string(y) + ") of the layer " +
                                in_quotes(layer.tags.name);
      for (std::size_t shape = 0; shape < stamp.shapes.size(); ++shape)
        plotter_.add_figure(stamp.shapes[shape], layer.offset + map_.grid.screen_of_tiles(cell), stamp.blockings[shape],
                            title);
    });
  }

  /// An object that is spoken of overrules its layer. A door is no wall, though it collides, unless it is asked for.
  Verdict verdict_on(const Object& object, const Layer& layer, const Verdict& of_layer) const {
    const Verdict own = names_.of(object.tags);
    const bool in_doors = holds_doors(layer) && (names_.are_usual() || of_layer.reason != described(layer));
    if (for_walls_ && (is_door(object) || in_doors) && (names_.are_usual() || !own.meant)) return {};
    if (own.meant && of_layer.meant) return of_layer;
    if (!own.reason.empty()) return {own.meant, "objects " + own.reason};
    return object.tile ? verdict_on(*object.tile, of_layer) : of_layer;
  }

  void add_object(const Object& object, const Layer& layer, const Verdict& of_layer) {
    const Verdict verdict = verdict_on(object, layer, of_layer);
    if (!verdict.meant || object.form == Form::text || !plotter_.has_room(0)) return;
    const bool shaped = for_walls_ && object.tile && has_shapes(*object.tile);
    const std::vector<Figure> figures =
        shaped ? shapes_of_object(object, *object.tile, map_.grid) : std::vector{figure_of(object, map_.grid)};
    if (figures.size() == 1 && figures[0].points.size() < 2) return;
    const std::string title = described(object, layer);
    const Blocking blocking =
        blocking_in({&object.tags, object.tile ? object.tile->tile : nullptr, &layer, title, warnings_});
    const std::vector<Blocking> blockings = shaped ? blockings_of(*object.tile->tile, blocking) : std::vector{blocking};
    for (std::size_t figure = 0; figure < figures.size(); ++figure)
      plotter_.add_figure(figures[figure], layer.offset, blockings[figure], title);
    ++tally(verdict.reason, LayerKind::objects);
    survey_.objects.insert(&object);
  }

  const Map& map_;
  const Names& names_;
  bool for_walls_;
  Plotter plotter_;
  std::vector<std::string>& warnings_;
  std::map<std::string, std::map<LayerKind, std::size_t>> tallies_;
  Survey survey_;
};

}  // namespace

Result<Survey> survey(const Map& map, const Names& names, const LoadDef& def, Purpose purpose,
                      std::vector<std::string>& warnings) {
  return Surveyor(map, names, def, purpose, warnings).run();
}

}  // namespace skulk::tiled
