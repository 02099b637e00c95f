#include "games/gouter/editor/draft.hpp"

#include <tuple>
#include <utility>

#include "engine/core/hash.hpp"
#include "games/gouter/terrain/run_length.hpp"

namespace recre::gouter {
namespace {

auto sheetFieldsOf(const Map& map) {
  const auto& [startY, speed, finalRushSpeed] = map.custard;
  const auto& [minSeconds, maxSeconds, candle, smarties, whisk] = map.items;
  return std::tie(map.id, map.name, map.spawns, map.cherrySpawn, startY, speed, finalRushSpeed, minSeconds,
                  maxSeconds, candle, smarties, whisk, map.music, map.modifiers);
}

}  // namespace

Draft::Draft(Map map) : map_(std::move(map)) { steps_.push_back(capture()); }

void Draft::setSheet(Map sheet) {
  sheet.terrain = std::move(map_.terrain);
  map_ = std::move(sheet);
}

Draft::Step Draft::capture() {
  Terrain terrain = std::exchange(map_.terrain, {});
  Step step{map_, terrain.area(), packRuns(terrain.pixels()), wall_};
  map_.terrain = std::move(terrain);
  return step;
}

void Draft::endStep() {
  Step step = capture();
  const Step& last = steps_[current_];
  if (sheetFieldsOf(step.sheet) == sheetFieldsOf(last.sheet) &&
      std::tie(step.area, step.runs, step.wall) == std::tie(last.area, last.runs, last.wall)) {
    return;
  }
  steps_.resize(current_ + 1);
  steps_.push_back(std::move(step));
  if (steps_.size() > mostUndos + 1) steps_.pop_front();
  current_ = steps_.size() - 1;
}

void Draft::restore(size_t step) {
  current_ = step;
  const auto& [sheet, area, runs, wall] = steps_[step];
  map_ = sheet;
  wall_ = wall;
  if (auto pixels = unpackRuns(runs, static_cast<size_t>(area.width) * area.height)) {
    map_.terrain = Terrain(area.width, area.height, std::move(*pixels));
  }
}

void Draft::undo() {
  endStep();
  if (canUndo()) restore(current_ - 1);
}

void Draft::redo() {
  endStep();
  if (canRedo()) restore(current_ + 1);
}

Map starterMap() {
  Map map{.id = idFromName(""),
          .terrain = Terrain(2048, 1024),
          .spawns = {{440, 800}, {1608, 800}, {600, 720}, {1448, 720}},
          .cherrySpawn = {1024, 640},
          .custard = {.speed = 1, .finalRushSpeed = 3}};
  const auto draw = [&](MarkShape shape, glm::ivec2 from, glm::ivec2 to, int radius, MaterialId made) {
    makeMark(map.terrain, {shape, from, to, radius, made, true});
  };
  for (const int tier : {2, 1, 0}) {
    const glm::ivec2 corner{380 + 170 * tier, 840 - 80 * tier};
    const MaterialId icing = tier == 1 ? material::chocolate : material::whippedCream;
    draw(MarkShape::Box, corner + glm::ivec2{0, 8}, {1024, corner.y + 80}, 0, material::sponge);
    draw(MarkShape::Line, corner + glm::ivec2{4, 58}, {1024, corner.y + 58}, 7, material::jelly);
    draw(MarkShape::Line, corner + glm::ivec2{4, 9}, {1024, corner.y + 9}, 9, icing);
    for (int drip = 0, x = 1002; x > corner.x; ++drip, x -= 44) {
      draw(MarkShape::Line, {x, corner.y + 10}, {x, corner.y + (drip % 2 == 0 ? 30 : 19)}, 9, icing);
    }
  }
  draw(MarkShape::Line, {160, 932}, {1024, 932}, 12, material::plate);
  draw(MarkShape::Box, {944, 932}, {1024, 1024}, 0, material::plate);
  draw(MarkShape::Oval, {760, 996}, {1287, 1060}, 0, material::plate);
  return map;
}

std::string idFromName(std::string_view name) {
  constexpr size_t longest = 40;
  std::string id;
  for (const char letter : foldName(name)) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      id += letter;
    } else if (!id.empty() && id.back() != '-') {
      id += '-';
    }
    if (id.size() == longest) break;
  }
  if (id.ends_with('-')) id.pop_back();
  if (!id.empty()) return id;
  // Two names in another script must not share a folder.
  return name.empty() ? "gateau" : "gateau-" + std::to_string(seedOf(name));
}

}  // namespace recre::gouter
