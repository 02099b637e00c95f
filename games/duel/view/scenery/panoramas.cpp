#include "games/duel/view/scenery/panoramas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "engine/core/noise.hpp"

namespace recre::duel {
namespace {

constexpr int panoramaWidth = 2048;
constexpr int panoramaHeight = 256;

// Rows go down.
class Mural {
 public:
  Image image{panoramaWidth, panoramaHeight};

  void lay(int x, int y, Color color, double cover) {
    if (y < 0 || y >= panoramaHeight || cover <= 0) return;
    Color& pixel = image.pixels[y * panoramaWidth + (x & (panoramaWidth - 1))];
    pixel = cover >= 1 ? color : mix(pixel, color, cover);
  }

  // A shape that is alike on both sides of `middle`. The moon lights its left.
  template <typename HalfWidthAt>
  void fill(double middle, double top, double height, Color lit, Color shaded, HalfWidthAt halfWidthAt) {
    for (int y = static_cast<int>(top); y < top + height; ++y) {
      const double half = halfWidthAt(std::clamp((y + 0.5 - top) / height, 0.0, 1.0));
      for (int x = static_cast<int>(middle - half) - 1; x <= middle + half + 1; ++x)
        lay(x, y, x < middle - 0.35 * half ? lit : shaded, half + 0.5 - std::abs(x - middle));
    }
  }

  void box(double middle, double top, double width, double height, Color color) {
    fill(middle, top, height, color, color, [width](double) { return width / 2; });
  }

  void spire(double middle, double top, double width, double height, Color lit, Color shaded) {
    fill(middle, top, height, lit, shaded,
         [width](double down) { return width / 2 * down * (0.5 + 0.5 * down); });
  }

  void ball(double middle, double top, double width, Color lit, Color shaded) {
    fill(middle, top, 0.85 * width, lit, shaded,
         [width](double down) { return width * std::sqrt(down * (1 - down)); });
  }
};

// From 0 to 1, with `waves` features across the panorama.
double swellAt(double x, int waves, uint32_t seed) {
  const double along = x * waves / panoramaWidth;
  const int knot = static_cast<int>(along);
  return std::lerp(unitAt(knot % waves, 0, seed), unitAt((knot + 1) % waves, 0, seed),
                   smoothStep(along - knot));
}

struct Massif {
  int peaks;
  double highest;
  double lowest;
  Color color;
  bool hasSnow;
};

void paintMassif(Mural& mural, const Massif& massif, Style style, const Palette& palette) {
  const double ruggedness = isToy(style) ? 0 : 1;
  const Color lit = mix(massif.color, palette.moon.color, 0.13);
  const Color snow = mix(massif.color, palette.moon.color, 0.42);
  const double pitch = static_cast<double>(panoramaWidth) / massif.peaks;
  for (int index = 0; index < massif.peaks; ++index) {
    const int peak = index * 7 % massif.peaks;
    const double middle = (peak + 0.8 * unitAt(peak, 1, massif.peaks)) * pitch;
    const double top = std::lerp(massif.highest, massif.lowest, unitAt(peak, 2, massif.peaks));
    for (int y = static_cast<int>(top); y < panoramaHeight; ++y) {
      const double down = std::max(0.0, y - top);
      const auto crag = [&](uint32_t seed) {
        return ruggedness * (valueNoise(y / 7.0, peak, seed) - 0.5) * std::min(down, 18.0);
      };
      const double half = std::min(
          pitch * 1.3, isToy(style) ? std::sqrt(down * (60 + 1.6 * down)) : down * (1.25 + down / 110));
      const double left = middle - half + crag(1);
      const double right = middle + half + crag(2);
      const double ridge = middle + 1.3 * crag(3) - 0.15 * down;
      const double sunk = std::clamp((y - massif.highest - 25) / 110, 0.0, 0.85);
      const std::array flanks = {mix(lit, palette.night[1], sunk), mix(massif.color, palette.night[1], sunk)};
      const std::array snows = {snow, mix(snow, massif.color, 0.55)};
      for (int x = static_cast<int>(left) - 1; x <= right + 1; ++x) {
        const bool isSnow =
            massif.hasSnow && down < 24 && down < 16 + 4 * std::sin(x * 0.4) + 3 * std::sin(x * 0.17);
        mural.lay(x, y, (isSnow ? snows : flanks)[x < ridge ? 0 : 1],
                  std::min(x - left, right - x) / 1.5 + 0.5);
      }
    }
  }
}

void paintCastle(Mural& mural, double middle, double foot, Color stone, const Palette& palette) {
  const Color lit = mix(stone, palette.moon.color, 0.1);
  mural.fill(middle, foot - 4, panoramaHeight, stone, stone, [](double down) { return 26 + 230 * down; });
  mural.box(middle, foot - 16, 44, 16, stone);
  for (const auto& [aside, height] : {std::pair{-20, 26}, {-7, 46}, {7, 34}, {20, 22}}) {
    mural.box(middle + aside, foot - height, 8, height, stone);
    mural.spire(middle + aside, foot - height - 15, 13, 16, lit, stone);
    mural.box(middle + aside, foot - height + 5, 2, 4, palette.window);
  }
}

void paintFarTree(Mural& mural, double middle, double top, double height, bool isRound, Color lit,
                  Color shaded) {
  if (isRound) {
    mural.box(middle, top + 0.4 * height, 0.1 * height, 0.7 * height, shaded);
    mural.ball(middle, top + 0.15 * height, 0.5 * height, lit, shaded);
    for (const double way : {1.0, -1.0})
      mural.ball(middle + 0.2 * way * height, top + 0.38 * height, 0.46 * height, way < 0 ? lit : shaded,
                 shaded);
    return;
  }
  mural.fill(middle, top, height * 1.1, lit, shaded, [height](double down) {
    const double tier = down * 5.5 - std::floor(down * 5.5);
    return height * 0.37 * down * (0.6 + 0.4 * tier);
  });
}

void paintFarHouse(Mural& mural, double middle, double top, double size, Color color,
                   const Palette& palette) {
  mural.box(middle, top + size, 0.24 * size, 2 * size, color);
  mural.box(middle, top + 0.7 * size, 0.7 * size, 0.6 * size, color);
  mural.box(middle, top + 1.28 * size, 1.1 * size, 0.1 * size, color);
  mural.spire(middle, top, 1.1 * size, 0.8 * size, mix(color, palette.moon.color, 0.1), color);
  for (const double way : {-1.0, 1.0})
    mural.box(middle + 0.16 * way * size, top + 0.9 * size, 0.13 * size, 0.2 * size, palette.window);
}

struct Rank {
  double foot;
  double nearness;  // From 0 to 1.
  uint32_t seed;
  int shift;
};

void paintRank(Mural& mural, const Rank& rank, Style style, const Palette& palette) {
  Random random(rank.seed);
  const Color shaded =
      mix(mix(palette.mountains, palette.woods, 0.45 + 0.55 * rank.nearness), palette.firs[0], 0.25);
  const Color lit = mix(shaded, mix(palette.firs[1], palette.moon.color, 0.15), 0.24);
  const double height = 34 + 46 * rank.nearness;
  const auto footAt = [&](double x) { return rank.foot + 26 * swellAt(x, 9, rank.seed); };
  for (double x = 0; x < panoramaWidth;) {
    const double own = height * random.between(0.65, 1.15);
    const double middle = x + rank.shift;
    if (rank.nearness < 1 && random.chance(0.05)) {
      paintFarHouse(mural, middle, footAt(x) - 1.25 * height, 0.45 * height, shaded, palette);
    } else {
      paintFarTree(mural, middle, footAt(x) - own, own, random.chance(isToy(style) ? 0.55 : 0.22), lit,
                   shaded);
    }
    x += height * random.between(0.2, 0.42);
  }
  // A paler air lies in each dip, and parts one rank from the next.
  const Color dip = mix(shaded, palette.night[1], 0.5 - 0.3 * rank.nearness);
  for (int x = 0; x < panoramaWidth; ++x) {
    const int top = static_cast<int>(footAt(x) - 0.4 * height);
    for (int down = 0; down < 130; ++down) mural.lay(x + rank.shift, top + down, dip, down / (0.45 * height));
  }
}

}  // namespace

Image mountainsPanorama(Style style, const Palette& palette) {
  Mural mural;
  paintMassif(mural, {17, 14, 52, mix(palette.mountains, palette.night[1], 0.25), true}, style, palette);
  for (const double middle : {230.0, 1130.0})
    paintCastle(mural, middle, 74, mix(palette.mountains, palette.woods, 0.5), palette);
  paintMassif(mural, {13, 62, 92, mix(palette.mountains, palette.woods, 0.25), false}, style, palette);
  return mural.image;
}

Image woodsPanorama(Style style, const Palette& palette) {
  Mural mural;
  for (const Rank& rank : {Rank{48, 0, 1, 0}, {82, 0.3, 2, 0}, {122, 0.6, 3, 0}})
    paintRank(mural, rank, style, palette);
  for (int repeat = 0; repeat < 4; ++repeat)
    paintRank(mural, {168.0 + repeat * panoramaHeight / 4.0, 1, 4, (3 - repeat) * panoramaWidth * 3 / 8},
              style, palette);
  return mural.image;
}

}  // namespace recre::duel
