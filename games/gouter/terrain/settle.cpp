#include "games/gouter/terrain/settle.hpp"

#include <algorithm>

#include "games/gouter/terrain/edits.hpp"
#include "games/gouter/terrain/loose.hpp"

namespace recre::gouter {
namespace {

void eraseRuns(Terrain& terrain, const std::vector<Area>& runs) {
  for (const Area& run : runs) terrain.paint(run, material::empty);
}

// The terrain's height when nothing is under it.
int roomUnder(const Terrain& terrain, const Patch& piece) {
  const Area area = piece.area;
  int room = terrain.height();
  for (int x = area.x; x < area.right(); ++x) {
    int ground = -1;
    for (int y = terrain.height() - 1; y >= area.y; --y) {
      const bool isOfPiece =
          y < area.bottom() && piece.pixels[(y - area.y) * area.width + x - area.x] != material::empty;
      if (isOfPiece && ground >= 0) room = std::min(room, ground - y - 1);
      if (terrain.isSolid(x, y)) ground = y;
    }
  }
  return room;
}

}  // namespace

std::vector<Fall> settle(Terrain& terrain) {
  LooseFinder finder;
  std::vector<Fall> falls;
  for (auto& runs : finder.findRuns(terrain, terrain.area())) {
    Fall& fall = falls.emplace_back(Fall{std::move(runs)});
    for (const Area& run : fall.runs) fall.pixels += run.width;
  }
  if (falls.empty()) return falls;
  std::stable_sort(falls.begin(), falls.end(),
                   [](const Fall& a, const Fall& b) { return a.pixels > b.pixels; });

  std::vector<Patch> landing;
  for (const Fall& fall : falls) {
    if (landing.size() < mostPiecesLanded) landing.push_back(patchOf(terrain, fall.runs));
    eraseRuns(terrain, fall.runs);
  }
  std::stable_sort(landing.begin(), landing.end(),
                   [](const Patch& a, const Patch& b) { return a.area.bottom() > b.area.bottom(); });
  const Materials unused{};
  for (Patch& piece : landing) {
    piece.area.y += roomUnder(terrain, piece);
    apply(terrain, unused, Merge{noBlock, std::move(piece)});
  }
  // A piece that hangs over the bottom of the map may have been cut in two.
  for (const auto& runs : finder.findRuns(terrain, terrain.area())) eraseRuns(terrain, runs);
  return falls;
}

}  // namespace recre::gouter
