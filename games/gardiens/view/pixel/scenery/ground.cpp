#include "games/gardiens/view/pixel/scenery/ground.hpp"

#include <algorithm>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/scenery/survey.hpp"
#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr int cliffHeight = 12;
constexpr int bankHeight = 3;

Color darker(Color color, double share) { return mix(color, rgb(0x1c2c44), share); }
Color browner(Color color, double share) { return mix(color, rgb(0x6c4440), share); }
Color lighter(Color color, double share) { return mix(color, rgb(0xe8f0a0), share); }

class GroundPainter {
 public:
  GroundPainter(const Landscape& landscape, const Recipes& textures, gfx::Rect area)
      : survey_(landscape, area.grown(cliffHeight + 4)),
        tilings_(textures.bySoil.begin(), textures.bySoil.end()),
        roadKind_(roadKindOf(landscape.level())) {}

  [[nodiscard]] Color at(int x, int y) const {
    const Plot& plot = survey_.at(x, y);
    if (plot.water > 0) return waterAt(x, y);
    if (plot.soil == Soil::Planks) return bridgeAt(x, y);
    if (!isGrass(plot.soil)) return bareAt(x, y);
    const int drop = dropAt(x, y);
    return drop > 0 && drop <= cliffHeight ? cliffAt(x, y, drop) : grassAt(x, y, drop > 0);
  }

 private:
  [[nodiscard]] Color tileAt(Soil soil, int x, int y) const { return tilings_[indexOf(soil)].at(x, y); }
  [[nodiscard]] bool hasGrass(int x, int y) const {
    return isGrass(survey_.at(x, y).soil) && !hasWater(x, y);
  }
  [[nodiscard]] bool hasWater(int x, int y) const { return survey_.at(x, y).water > 0; }
  [[nodiscard]] int terraceAt(int x, int y) const { return survey_.at(x, y).terrace; }

  // How far under the edge of a higher terrace the pixel is; 0 when there is none near.
  [[nodiscard]] int dropAt(int x, int y) const {
    const int terrace = terraceAt(x, y);
    for (int up = 1; up <= cliffHeight + 3; ++up) {
      if (terraceAt(x, y - up) > terrace) return up;
    }
    return 0;
  }

  // The far bank shows its side, and a bridge its beams.
  [[nodiscard]] Color waterAt(int x, int y) const {
    for (int up = 1; up <= bankHeight; ++up) {
      if (hasWater(x, y - up)) continue;
      const double shade = survey_.at(x, y - up).soil == Soil::Planks ? 0.6 : 0.14 * up - 0.1;
      return darker(tileAt(Soil::Rock, x, y), shade);
    }
    const int fromBank = std::min(survey_.at(x, y).water, survey_.at(x, y - bankHeight).water);
    return {0, 0, 0, static_cast<uint8_t>(fromBank)};
  }

  [[nodiscard]] Color bridgeAt(int x, int y) const {
    const auto edgeAt = [&](int across, int down) { return survey_.at(x + across, y + down).road; };
    const auto swing = [&](int across, int down) {
      return std::abs(edgeAt(across, down) - edgeAt(0, 0)) + std::abs(edgeAt(-across, -down) - edgeAt(0, 0));
    };
    // Planks lie across the road.
    const Color plank = swing(0, 4) > swing(4, 0) ? tileAt(Soil::Planks, y, x) : tileAt(Soil::Planks, x, y);
    const int edge = edgeAt(0, 0);
    if (edge >= 0 || edge == -3) return darker(plank, edge >= 0 ? 0.7 : 0.4);
    return edge > -3 ? lighter(tileAt(Soil::Planks, 1, 1), 0.1) : plank;
  }

  // What remains of a paved road: whole stones in staggered rows, half buried.
  [[nodiscard]] Color cobbleAt(int x, int y, Color dirt) const {
    constexpr int width = 6;
    constexpr int height = 4;
    const int down = y & (height - 1);
    const int across = (x + (y - down) * 5 / height * 2 + 1000 * width) % width;
    const Plot& middle = survey_.at(x - across + 2, y - down + 1);
    const uint32_t luck = hashAt(x - across, y - down, 6);
    if (middle.soil != Soil::Road || middle.road > -3 || middle.upkeep < 75 + luck % 110) return dirt;
    const bool isEnd = across == 0 || across == width - 2;
    if (across == width - 1 || (isEnd && down != 1 && down != 2)) return browner(dirt, 0.06);
    if (down == height - 1 || (down == 2 && across == width - 2)) return browner(dirt, 0.3);
    return mix(dirt, rgb(down == 0 ? 0xe8e4d4 : 0xbcb8b0), luck % 2 == 0 ? 0.75 : 0.5);
  }

  [[nodiscard]] Color roadAt(int x, int y) const {
    const Color dirt = tileAt(Soil::Road, x, y);
    if (roadKind_ == RoadKind::OldPaving) return cobbleAt(x, y, dirt);
    const Plot& plot = survey_.at(x, y);
    const bool isKept = plot.upkeep > 40 + hashAt(x >> 1, y >> 1, 7) % 90;
    if (roadKind_ != RoadKind::CartTrack || !isKept) return dirt;
    if (plot.road == -5 || plot.road == -6) return browner(dirt, plot.road == -5 ? 0.2 : 0.1);
    return plot.road == -7 ? mix(dirt, rgb(0xf4e4b8), 0.4) : dirt;
  }

  // Bare ground lies a little lower than the grass, which shades it from the top left.
  [[nodiscard]] Color bareAt(int x, int y) const {
    const Plot& plot = survey_.at(x, y);
    const Color color = plot.soil == Soil::Road ? roadAt(x, y) : tileAt(plot.soil, x, y);
    if (hasWater(x, y - 1) || hasWater(x - 1, y) || hasWater(x + 1, y)) return browner(color, 0.5);
    if (hasGrass(x, y - 1)) return browner(color, 0.5);
    if (hasGrass(x, y - 2) || hasGrass(x - 1, y)) return browner(color, 0.28);
    const bool isVerge = plot.soil == Soil::Road && plot.road + ((x + y) & 1) > -3;
    return isVerge ? browner(color, 0.11) : color;
  }

  // Pillars of rock, each lit from the left, under a fringe of turf.
  [[nodiscard]] Color cliffAt(int x, int y, int drop) const {
    const int fringe = 1 + static_cast<int>(hashAt(x >> 1, 0, 1) % 2);
    if (drop <= fringe) return darker(tileAt(Soil::LushGrass, x, y), 0.12 * drop);
    const Color rock = tileAt(Soil::Rock, x, y);
    if (drop == fringe + 1 || drop == cliffHeight || dropAt(x - 1, y) == 0 || dropAt(x + 1, y) == 0) {
      return darker(rock, 0.62);
    }
    const double wobble = 5 * valueNoise(x / 6.0, y / 7.0, 2);
    const int along = x + static_cast<int>(wobble) + 7000;
    const int place = along % 7;
    // Each pillar has a ledge at its own height.
    const int underLedge = drop - 4 - static_cast<int>(hashAt(along / 7, 0, 3) % 9);
    const double depth = 0.022 * drop;
    if (place == 0 || underLedge == 0) return darker(rock, 0.36 + depth / 2);
    if (place <= 2 || (underLedge == 1 && place < 5)) return mix(rock, rgb(0xecd4a4), 0.4 - 1.2 * depth);
    return darker(rock, place >= 5 ? 0.14 + depth : depth / 2);
  }

  [[nodiscard]] Color grassAt(int x, int y, bool isUnderCliff) const {
    const Plot& plot = survey_.at(x, y);
    const Color color = tileAt(plot.soil, x, y);
    const auto rises = [&](int across, int down) { return terraceAt(x + across, y + down) > plot.terrace; };
    const auto falls = [&](int across, int down) { return terraceAt(x + across, y + down) < plot.terrace; };
    // A terrace shows a sliver of rock on its flanks, and only a dark edge at its back.
    const int flank = 3 + static_cast<int>(hashAt(0, y >> 2, 5) % 2);
    if (rises(flank, -1) || rises(-flank, -1)) {
      const Color rock = tileAt(Soil::Rock, x, y);
      const bool isFoot = !rises(flank - 1, -1) && !rises(1 - flank, -1);
      if (isFoot || rises(1, 0) || rises(-1, 0)) return darker(rock, isFoot ? 0.62 : 0.45);
      return darker(rock, (y % 5 == 0 ? 0.3 : 0) + (rises(-flank, -1) ? 0.2 : 0));
    }
    if (rises(0, 1)) return darker(color, 0.42);
    if (falls(1, 0) || falls(-1, 0) || falls(0, 1) || falls(0, -1)) return lighter(color, 0.28);
    if (isUnderCliff) return darker(color, 0.25);

    if (hasWater(x, y - 1) || hasWater(x - 1, y) || hasWater(x + 1, y)) return darker(color, 0.45);
    if (!hasGrass(x, y + 1)) return darker(color, 0.36);
    if (!hasGrass(x, y - 1)) return lighter(color, 0.2);
    return hasGrass(x - 1, y) && hasGrass(x + 1, y) ? color : darker(color, 0.26);
  }

  Survey survey_;
  std::vector<Tiling> tilings_;
  RoadKind roadKind_;
};

}  // namespace

Image paintGround(const Landscape& landscape, const Recipes& textures, gfx::Rect area) {
  const GroundPainter painter(landscape, textures, area);
  Image ground(area.width, area.height);
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) ground.set(x, y, painter.at(area.x + x, area.y + y));
  }
  return ground;
}

}  // namespace recre::gardiens::pixel
