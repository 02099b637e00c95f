// The terrain alone, without Box2D: a whole floor coming loose, and bites all over the six cakes.
#include <string>
#include <vector>

#include "engine/bench/measure.hpp"
#include "engine/core/random.hpp"
#include "engine/platform/files.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/terrain/edits.hpp"
#include "games/gouter/terrain/loose.hpp"
#include "games/gouter/terrain/outline.hpp"

namespace recre::gouter {
namespace {

// An op, and the detaching of all that it frees.
Change carveAndDetach(Terrain& terrain, LooseFinder& finder, const Materials& materials, const Carve& carve) {
  Change change = apply(terrain, materials, carve);
  for (Patch& piece : finder.find(terrain, change.area)) {
    const Change detached = apply(terrain, materials, Detach{1, std::move(piece)});
    change.area = boundsOf(change.area, detached.area);
    change.pixels += detached.pixels;
  }
  return change;
}

// With a new finder each time, so that nothing is known of the floor beforehand.
bool measureFloor(const Materials& materials) {
  constexpr Area floor{574, 500, 900, 100};
  Terrain whole(2048, 1024);
  whole.paint({200, 900, 1648, 30}, material::plate);
  whole.paint({1004, 600, 40, 300}, material::sponge);
  whole.paint(floor, material::sponge);
  whole.paint({floor.x, 540, floor.width, 20}, material::jelly);

  std::vector<double> times;
  bool hasFallen = true;
  for (int trial = 0; trial < 200; ++trial) {
    Terrain terrain = whole;
    LooseFinder finder;
    times.push_back(cpuMillisecondsOf([&] {
      carveAndDetach(terrain, finder, materials, {{1024, 640, 30}, 9});
    }));
    hasFallen = hasFallen && !terrain.isSolid(floor.x, floor.y);
  }
  printMeasure("Goûtermageddon: a floor of 90,000 px found and detached, p95", percentileOf(times, 95), "ms",
               {.atMost = 1});
  return hasFallen;
}

void traceOutlines(const Terrain& terrain, Area changed) {
  const Area stale = overlapOf(changed.grown(outlineReach), terrain.area());
  for (int row = stale.y / chunkSide; row * chunkSide < stale.bottom(); ++row) {
    for (int column = stale.x / chunkSide; column * chunkSide < stale.right(); ++column)
      outlinesOf(terrain, column, row);
  }
}

// Bites, with a candle's blast for one in twenty, each centred on some cake.
std::vector<double> timeOps(const Terrain& whole, const Materials& materials) {
  std::vector<double> times;
  for (uint32_t round = 0; round < 10; ++round) {
    Random random(round);
    Terrain terrain = whole;
    LooseFinder finder;
    for (int attempt = 0; attempt < 1500; ++attempt) {
      const Carve carve{
          {random.below(terrain.width()), random.below(terrain.height()), random.chance(0.05) ? 100 : 30}, 6};
      if (!terrain.isSolid(carve.stroke.x, carve.stroke.y)) continue;
      times.push_back(cpuMillisecondsOf(
          [&] { traceOutlines(terrain, carveAndDetach(terrain, finder, materials, carve).area); }));
    }
  }
  return times;
}

int measureAll() {
  const auto content = loadContent(platform::openFolder("games/gouter/data")).value;
  if (!content || !measureFloor(content->materials)) return 1;
  for (const std::string id :
       {"gateau-etages", "mille-feuille", "roule", "piece-montee", "tarte-fruits", "crepes"}) {
    const auto map = loadMap(openMapFolder("games/gouter/data/maps/" + id), content->materials).value;
    if (!map) return 1;
    printMeasure("Goûtermageddon: an op, its flood fill and outlines on " + id + ", p99",
                 percentileOf(timeOps(map->terrain, content->materials), 99), "ms", {.atMost = 0.5});
  }
  return 0;
}

}  // namespace
}  // namespace recre::gouter

int main() { return recre::gouter::measureAll(); }
