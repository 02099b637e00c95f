#include "games/gouter/view/cake/tiles.hpp"

#include <array>
#include <cmath>
#include <functional>

#include "engine/core/random.hpp"
#include "engine/core/shares.hpp"
#include "games/gouter/rules/material_looks.hpp"
#include "games/gouter/view/pen/pen.hpp"

namespace recre::gouter {
namespace {

constexpr size_t maxTiles = 16;
constexpr Color tileWhite = rgb(0xffffff);

struct Layout {
  int across = 1;
  int down = 1;
  double jitter = 0;  // A share of the spacing.
  double reach = 12;  // Of a motif, in pixels.
  bool isStaggered = true;
};

using Motif = std::function<void(Random& random)>;

// Draws a motif round (0, 0) at each place of a grid, and again beyond each edge that it crosses.
void repeat(Pen& pen, const Layout& layout, const Motif& motif) {
  const Vec2 spacing = double{tileSide} / Vec2{layout.across, layout.down};
  const auto shows = [&](double place) { return place > -layout.reach && place < tileSide + layout.reach; };
  for (int index = 0; index < layout.across * layout.down; ++index) {
    Random random(index, layout.across * 100 + layout.down);
    const int row = index / layout.across;
    Vec2 place{index % layout.across + (layout.isStaggered ? 0.5 * (row % 2) : 0), row};
    place.x += layout.jitter * random.between(-0.5, 0.5);
    place.y += layout.jitter * random.between(-0.5, 0.5);
    for (const int down : {-tileSide, 0, tileSide}) {
      for (const int across : {-tileSide, 0, tileSide}) {
        const Vec2 copy = place * spacing + Vec2{across, down};
        Random same = random;
        if (shows(copy.x) && shows(copy.y)) pen.placed({copy}, [&] { motif(same); });
      }
    }
  }
}

// From side to side of the tile, along y = 0.
Path rippleOf(double height, int waves, double phase) {
  Path path;
  for (int x = -8; x <= tileSide + 8; x += 4)
    path.emplace_back(x, height * std::sin(phase + paths::fullTurn * waves * x / tileSide));
  return path;
}

void drawBlotches(Pen& pen, const Layout& layout, Color color) {
  repeat(pen, layout, [&](Random& random) {
    const double size = layout.reach * random.between(0.55, 0.9);
    pen.flat(paths::puff({}, size, size * 0.62, 6, 0.14), color);
  });
}

void drawSpecks(Pen& pen, int across, double radius, Color color) {
  repeat(pen, {across, across + 1, 1, 3},
         [&](Random& random) { pen.flat(paths::disc({}, radius * random.between(0.6, 1.2)), color); });
}

void drawPores(Pen& pen, Color deep, Color lip) {
  repeat(pen, {8, 10, 0.85, 9}, [&](Random& random) {
    const double size = 1.7 + 3.6 * std::pow(random.unit(), 2);
    const double tilt = random.between(-0.5, 0.5);
    pen.flat(paths::oval({0.3, 1.3}, size * 1.3, size * 0.9, tilt), lip);
    pen.flat(paths::oval({}, size * 1.25, size * 0.85, tilt), deep);
    pen.flat(paths::oval({0.3, size * 0.3}, size * 0.95, size * 0.52, tilt), withAlpha(lip, 0.32));
  });
}

void drawSponge(Pen& pen, Color color) {
  const Color deep = mix(color, rgb(0xc9701c), 0.62);
  const Color pale = mix(color, rgb(0xfff6c4), 0.75);
  drawBlotches(pen, {3, 4, 0.9, 32}, withAlpha(pale, 0.34));
  drawBlotches(pen, {4, 3, 1, 20}, withAlpha(deep, 0.13));
  drawSpecks(pen, 13, 0.95, withAlpha(deep, 0.7));
  drawSpecks(pen, 9, 1.2, pale);
  drawPores(pen, deep, pale);
}

void drawSoggySponge(Pen& pen, Color color) {
  const Color deep = mix(color, rgb(0x8a4a22), 0.62);
  const Color water = rgb(0x8fd4f2);
  pen.flat(paths::box({-2, -2}, {tileSide + 2, tileSide + 2}), mix(color, rgb(0xdc9c48), 0.6));
  drawBlotches(pen, {4, 4, 0.9, 28}, withAlpha(deep, 0.32));
  drawPores(pen, deep, mix(color, tileWhite, 0.6));
  repeat(pen, {5, 6, 0.8, 18}, [&](Random& random) {
    pen.line({{0, -random.between(8, 16)}, {0, 0}}, 1.8, withAlpha(water, 0.55));
    pen.flat(paths::blob({{0, -5}, {0, -5}, {3.2, 1.5}, {0, 4.4}, {-3.2, 1.5}}), water);
    pen.flat(paths::disc({-1, 1}, 0.9), tileWhite);
  });
}

void drawChocolate(Pen& pen, Color color) {
  const Color milk = mix(color, rgb(0xc9773f), 0.2);
  const Color lit = mix(color, rgb(0xe39a62), 0.46);
  pen.flat(paths::box({-2, -2}, {tileSide + 2, tileSide + 2}), mix(color, rgb(0x2a1218), 0.45));
  repeat(pen, {6, 8, 0.02, 18, false}, [&](Random& random) {
    pen.flat(paths::box({-15, -11}, {15, 11}, 2.5), color);
    pen.flat({{-14.5, 10}, {-14.5, -10.5}, {14, -10.5}, {11, -7}, {-11, 7}}, lit);
    pen.flat(paths::box({-11.5, -7.5}, {11.5, 7.5}, 1.5), mix(milk, lit, random.between(0, 0.22)));
    if (!random.chance(0.55)) return;
    pen.line({{-8, 1}, {-3, -4.5}}, 2, rgb(0xffe6cf, 150));
    pen.line({{-5, 3}, {2, -4.5}}, 0.9, rgb(0xffe6cf, 110));
  });
}

void drawCream(Pen& pen, Color color) {
  const Color fold = mix(color, rgb(0xd9a5c0), 0.5);
  pen.flat(paths::box({-2, -2}, {tileSide + 2, tileSide + 2}), mix(color, rgb(0xffe9dc), 0.42));
  repeat(pen, {5, 6, 0.18, 24}, [&](Random& random) {
    pen.placed(Placement{}.turned(random.between(-0.25, 0.25)), [&] {
      pen.flat(paths::oval({1.5, 3}, 18, 13), withAlpha(fold, 0.42));
      pen.flat(paths::oval({}, 17.5, 12.5), color);
      pen.line(paths::curve({{-15, 3}, {-7, 9}, {7, 8}, {14, 0}, {9, -7}}), 1.4, fold);
      pen.line(paths::curve({{-10, -3}, {-4, 3}, {4, 2}, {6, -3}, {1, -6}, {-2, -3}}), 1.3, fold);
    });
  });
  static constexpr std::array sprinkles = {rgb(0xff5d8f), rgb(0x4cc3f0), rgb(0xffcb2e), rgb(0x6fd66a)};
  repeat(pen, {5, 7, 1, 6}, [&](Random& random) {
    const Vec2 half = paths::polar(random.between(0, paths::halfTurn), 2.6);
    pen.line({-half, half}, 2.7, sprinkles[random.below(sprinkles.size())]);
  });
}

void drawJelly(Pen& pen, Color color) {
  const Color glow = mix(color, rgb(0xffa08c), 0.62);
  const Color deep = mix(color, rgb(0x7d0c3c), 0.5);
  pen.flat(paths::box({-2, -2}, {tileSide + 2, tileSide + 2}), mix(color, rgb(0xf0103a), 0.45));
  drawBlotches(pen, {3, 3, 0.8, 34}, withAlpha(deep, 0.42));
  drawBlotches(pen, {3, 4, 0.9, 24}, withAlpha(glow, 0.36));
  repeat(pen, {6, 6, 0.9, 8}, [&](Random& random) {
    const double size = random.between(1.8, 4.6);
    pen.flat(paths::disc({}, size), glow);
    pen.flat(paths::disc({-0.3, -0.5}, size * 0.74), mix(color, glow, 0.25));
    pen.flat(paths::disc(Vec2{-0.35 * size}, size * 0.27), tileWhite);
  });
  repeat(pen, {3, 4, 0.7, 18}, [&](Random& random) {
    const double length = random.between(7, 12);
    pen.line(paths::curve({{-length, 6}, {-length * 0.4, -1}, {length * 0.5, -4}}), 3.2, rgb(0xffffff, 190));
    pen.flat(paths::disc({length * 0.5 + 5, -4.5}, 1.6), rgb(0xffffff, 190));
  });
}

void drawBiscuit(Pen& pen, Color color) {
  const Color toasted = mix(color, rgb(0x7a3d14), 0.62);
  const Color buttery = mix(color, rgb(0xffdf9a), 0.62);
  drawBlotches(pen, {4, 4, 0.9, 26}, withAlpha(buttery, 0.36));
  drawBlotches(pen, {3, 5, 1, 17}, withAlpha(rgb(0xc0621c), 0.2));
  drawSpecks(pen, 14, 0.7, withAlpha(toasted, 0.55));
  drawSpecks(pen, 8, 0.9, rgb(0xfff6e0, 220));
  repeat(pen, {8, 12, 0.05, 6}, [&](Random& /*random*/) {
    pen.flat(paths::disc({}, 4.4), withAlpha(toasted, 0.16));
    pen.flat(paths::disc({0.3, 1.1}, 2.5), buttery);
    pen.flat(paths::disc({}, 2.2), toasted);
  });
}

void drawCaramel(Pen& pen, Color color) {
  const Color amber = mix(color, rgb(0x9c3d0c), 0.55);
  const Color gold = mix(color, rgb(0xffd45e), 0.7);
  for (int band = -1; band <= 6; ++band) {
    const Path ripple = rippleOf(5, 3, (band + 6) % 6 * 2.1);
    pen.placed({{0, band * tileSide / 6.0}}, [&] {
      pen.line(ripple, 9, withAlpha(amber, 0.5));
      pen.placed({{0, 12}}, [&] { pen.line(ripple, 7, withAlpha(gold, 0.6)); });
      pen.placed({{0, 11}}, [&] { pen.line(ripple, 1.5, rgb(0xfff3c2, 190)); });
    });
  }
  repeat(pen, {4, 4, 0.9, 7}, [&](Random& random) {
    const double size = random.between(3, 5.5);
    pen.flat(paths::star({}, size, size * 0.3, 4), rgb(0xfffbe8));
  });
}

void drawWool(Pen& pen, Color color) {
  pen.flat(paths::box({-2, -2}, {tileSide + 2, tileSide + 2}), mix(color, rgb(0x3d1f6b), 0.55));
  repeat(pen, {16, 24, 0.04, 9, false}, [&](Random& random) {
    const Color yarn = mix(color, rgb(0xffe0f4), random.between(0, 0.3));
    for (const double side : {-1.0, 1.0}) {
      pen.line({{side * 3.9, -3}, {side * 2, 2.6}}, 4.1, yarn);
      pen.line({{side * 3.9, -3}, {side * 2.8, 0}}, 1.1, mix(yarn, tileWhite, 0.5));
    }
  });
}

void drawChina(Pen& pen, Color color) {
  const Color cobalt = mix(color, rgb(0x1f56d8), 0.7);
  pen.flat(paths::box({-2, -2}, {tileSide + 2, tileSide + 2}), mix(color, rgb(0xf6fbff), 0.88));
  repeat(pen, {6, 12, 0, 20}, [&](Random& /*random*/) {
    for (int petal = 0; petal < 5; ++petal)
      pen.flat(paths::disc(paths::polar(petal * paths::fullTurn / 5, 3.3), 2.1), cobalt);
    pen.flat(paths::disc({}, 1.6), rgb(0xffd45e));
    pen.line(paths::curve({{8, 1}, {12, -2}, {20, 2}, {24, -1}}), 1.1, withAlpha(cobalt, 0.6));
  });
}

constexpr uint8_t matt = 0;
constexpr uint8_t glossy = 128;
constexpr uint8_t translucent = 255;

struct Pattern {
  void (*draw)(Pen&, Color);
  uint8_t finish;
};

// In the order of `patternIds`.
constexpr std::array<Pattern, patternIds.size()> patterns = {{{drawSponge, matt},
                                                              {drawChocolate, glossy},
                                                              {drawCream, matt},
                                                              {drawJelly, translucent},
                                                              {drawBiscuit, matt},
                                                              {drawCaramel, glossy},
                                                              {drawWool, matt},
                                                              {drawSoggySponge, glossy},
                                                              {drawChina, glossy}}};

}  // namespace

std::vector<MaterialId> tiledMaterials(const Materials& materials) {
  std::vector<MaterialId> tiled = {material::plate};
  for (MaterialId id = 1; id < material::plate && tiled.size() < maxTiles; ++id) {
    if (materials[id].exists) tiled.push_back(id);
  }
  return tiled;
}

Image paintTile(const Material& material) {
  // A steady hand, so that the edges meet. The shader adds the wobble and the crayon.
  Pen pen({.wobble = 0});
  pen.flat(paths::box({-2, -2}, {tileSide + 2, tileSide + 2}), material.color);
  uint8_t finish = matt;
  for (size_t index = 0; index < patterns.size(); ++index) {
    if (patternIds[index] != material.texture) continue;
    patterns[index].draw(pen, material.color);
    finish = patterns[index].finish;
  }
  constexpr auto texels = static_cast<int>(tileSide * texelsPerPixel);
  Image tile = pen.picture(texels, texels, texelsPerPixel);
  for (Color& texel : tile.pixels) texel.a = finish;
  return tile;
}

}  // namespace recre::gouter
