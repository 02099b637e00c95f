#include <algorithm>
#include <numbers>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/scenery/prop_pictures.hpp"
#include "games/gardiens/view/pixel/scenery/sketch.hpp"

namespace recre::gardiens::pixel {
namespace {

// By `Foliage`.
constexpr std::array<Shades, 6> leafShades = {{
    {{0x16302e, 0x20503e, 0x2c6e42, 0x428e46, 0x66b04e, 0x9cd062}},
    {{0x1c362c, 0x2c5c3e, 0x447e40, 0x68a244, 0x92c24e, 0xc4de70}},
    {{0x12262e, 0x1a403e, 0x225a48, 0x2e7650, 0x48965a, 0x78b86c}},
    {{0x34242c, 0x60443a, 0x8c6838, 0xb4903c, 0xd0b450, 0xe8d880}},
    {{0x2e1c30, 0x54303e, 0x7c403e, 0xa45c40, 0xc4804c, 0xdcac68}},
    {{0x3c2c48, 0x6c4c70, 0x9c6c88, 0xc890a0, 0xe4b4b8, 0xf4dcd4}},
}};
constexpr Shades birchShades{{0x38344c, 0x4c4858, 0x9898a8, 0xc4c4c4, 0xe0dcd0, 0xece8dc}};

struct Crown {
  Vec2 centre{};
  Vec2 radii{};
  int boughs = 0;
  double bough = 0;  // The radius of one.
};

void paintTrunk(Sketch& sketch, int halfWidth, int height, const Shades& bark, uint32_t seed) {
  for (int y = -height; y <= 0; ++y) {
    const int flare = halfWidth > 1 ? std::max(0, y + 3) * 2 / 3 : 0;
    for (int x = -halfWidth - flare; x < halfWidth + flare; ++x) {
      const double across = (x + 0.5) / (halfWidth + flare);
      const bool isBetweenRoots = y == 0 && flare > 0 && std::abs(std::abs(across) - 0.5) < 0.15;
      const bool isGroove = unitAt(x, y / (halfWidth > 1 ? 3 : 1), seed) < 0.22;
      const int lit = across < -0.3 ? 3 : 2 - static_cast<int>(across > 0.4);
      const int tone = halfWidth > 1 ? lit - static_cast<int>(isGroove) - static_cast<int>(y < -5) : 2 - x;
      if (!isBetweenRoots) sketch.set(x, y, bark[halfWidth == 1 && isGroove ? 0 : tone]);
    }
  }
  sketch.outline(bark.ink());
}

// A sprig of leaves in one tone, with its own shadow beneath.
void paintSprig(Sketch& sketch, Vec2 at, int tone, const Shades& leaves, bool pointsLeft) {
  const Color under = leaves[std::max(0, tone - 1)];
  if (pointsLeft) {
    sketch.stamp(snap(at.x), snap(at.y) + 2, {".aa.", "aaaa", "aaba", "b..."}, leaves, {leaves[tone], under});
  } else {
    sketch.stamp(snap(at.x), snap(at.y) + 2, {".aa.", "aaaa", "abaa", "...b"}, leaves, {leaves[tone], under});
  }
}

// A ball of sprigs, the lit ones over the dark ones. It shades what is already under it.
void paintBough(Sketch& sketch, Vec2 centre, double radius, double light, const Shades& leaves,
                Random& random) {
  const Vec2 radii{radius, radius * 0.82};
  Sketch::eachInEllipse(centre + Vec2{0.7, 1.8}, radii, [&](int x, int y, double, double) {
    if (sketch.has(x, y)) sketch.set(x, y, leaves[0]);
  });
  sketch.ellipse(centre, radii - 1.0, leaves[std::max(0, snap(light - 0.6))]);

  std::vector<std::pair<double, Vec2>> sprigs;
  const int count = snap(radius * radius * 0.5);
  const double turn = random.between(0, 6);
  for (int sprig = 0; sprig < count; ++sprig) {
    // A sunflower's spiral covers a disc evenly.
    const double angle = turn + sprig * 2.4;
    const Vec2 place = Vec2{std::cos(angle), std::sin(angle)} * std::sqrt((sprig + 1.0) / count);
    sprigs.emplace_back(light + 1.9 * lightOnBall(place.x, place.y) + random.between(-0.8, -0.45), place);
  }
  std::sort(sprigs.begin(), sprigs.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  for (const auto& [tone, place] : sprigs) {
    paintSprig(sketch, centre + place * (radii - 1.3), std::clamp(snap(tone), 0, 4), leaves, place.x < 0);
  }
}

// Boughs go round a middle one, the lower ones first, so that the crown reads as layers.
void paintCrown(Sketch& sketch, const Crown& crown, const PropLook& look, uint32_t seed) {
  const Shades& leaves = leafShades[indexOf(look.foliage)];
  Random random(seed);
  const Vec2 spread = crown.radii - Vec2{crown.bough, 0.82 * crown.bough};
  std::vector<Vec2> places;
  const double turn = random.unit();
  for (int bough = 0; bough < crown.boughs; ++bough) {
    const double angle = 2 * std::numbers::pi * (bough + turn + random.between(-0.12, 0.12)) / crown.boughs;
    // Wider at the skirt than at the top.
    places.emplace_back(std::clamp(std::cos(angle) * (1 + 0.25 * std::sin(angle)), -1.0, 1.0),
                        std::sin(angle));
  }
  if (crown.boughs > 3) places.emplace_back(-0.1, -0.05);
  const auto nearness = [](Vec2 place) { return -dot(place, place) - 0.6 * place.y; };
  std::sort(places.begin(), places.end(), [&](Vec2 a, Vec2 b) { return nearness(a) < nearness(b); });

  Sketch part(24, 52);
  part.ellipse(crown.centre, spread + 1.0, leaves[0]);
  for (const Vec2 place : places) {
    const double sway = place.y < (look.lean > 0 ? 0.35 : -0.3) ? look.lean : 0;
    const double light = 1.7 + 1.2 * lightOnBall(0.9 * place.x, 0.9 * place.y);
    const double radius = crown.bough * (dot(place, place) < 0.1 ? 1.2 : random.between(0.88, 1));
    paintBough(part, crown.centre + place * spread + Vec2{sway, 0}, radius, light, leaves, random);
  }
  part.outline(leaves.ink());
  sketch.cover(part);
}

// One skirt of a pine, with a toothed hem that shades the skirt below.
void paintSkirt(Sketch& sketch, glm::ivec2 hem, Vec2 size, double light, const Shades& needles) {
  for (int x = -snap(size.x); x < snap(size.x); ++x) {
    const double across = (x + 0.5) / size.x;
    const int tooth = std::abs((x + 60 + hem.y) % 4 - 2);
    const int bottom = hem.y - snap(2.5 * across * across) - tooth + 1;
    for (int y = bottom + 1; y <= bottom + 2; ++y) {
      if (sketch.has(hem.x + x, y)) sketch.set(hem.x + x, y, needles[0]);
    }
    for (int y = hem.y - 3 - snap(size.y * (1 - std::abs(across))); y <= bottom; ++y) {
      const double tip = y >= bottom - 1 && tooth < 2 ? 0.8 : 0;
      sketch.set(hem.x + x, y, needles[std::max(0, snap(light - 1.5 * across + tip))]);
    }
  }
}

void paintPine(Sketch& sketch, const PropLook& look) {
  const Shades& needles = leafShades[indexOf(look.foliage)];
  const bool isYoung = look.kind == PropKind::YoungPine;
  const int grown = look.shape == 0 ? 4 : 5;
  const int skirts = isYoung ? 3 : grown;
  const int step = look.shape == 2 ? 5 : 6;
  const double widest = isYoung ? 8 : 10.5 + look.shape % 2;
  Sketch part(24, 52);
  for (int skirt = 0; skirt < skirts; ++skirt) {
    const double share = skirt / (skirts - 1.0);
    paintSkirt(part, {share > 0.6 ? look.lean : 0, -4 - skirt * step}, lerp({widest, 9.5}, {3.5, 7.5}, share),
               1.35 + 0.6 * share, needles);
  }
  part.outline(needles.ink());
  sketch.cover(part);
}

void addBerries(Sketch& sketch, Color color) {
  for (const auto& [x, y] : {std::pair{-4, -7}, {1, -9}, {4, -5}, {-1, -4}}) {
    sketch.set(x, y, mix(color, rgb(0xfff0d8), 0.5));
    sketch.set(x + 1, y, color);
    sketch.box(x, y + 1, 2, 1, color);
  }
}

}  // namespace

Picture paintTree(const PropLook& look) {
  Sketch sketch(24, 52);
  const uint32_t seed = hashAt(look.shape, static_cast<int>(look.kind), 7);
  const double slim = look.shape;
  switch (look.kind) {
    case PropKind::GreatOak:
      paintTrunk(sketch, 4, 16, woodShades, seed);
      paintCrown(sketch, {{0, -25}, {19.5 - slim, 17}, 8, 8}, look, seed);
      break;
    case PropKind::Oak:
      paintTrunk(sketch, 3, 12, woodShades, seed);
      paintCrown(sketch, {{0, -19.5}, {14 - slim / 2, 13}, 6, 6.6}, look, seed);
      break;
    case PropKind::Birch:
      paintTrunk(sketch, 1, 16, birchShades, seed);
      paintCrown(sketch, {{0, -22 + slim}, {10.5, 12.5}, 6, 5.2}, look, seed);
      break;
    case PropKind::Sapling:
      paintTrunk(sketch, 2, 8, woodShades, seed);
      paintCrown(sketch, {{0, -14.5}, {9, 9}, 4, 5.4}, look, seed);
      break;
    case PropKind::YoungPine:
    case PropKind::Pine:
      paintTrunk(sketch, 2, 7, woodShades, seed);
      paintPine(sketch, look);
      break;
    default:
      paintCrown(sketch, {{0, -6}, {9.3 - slim / 2, 6.8}, 5, 4.2}, look, seed);
      if (look.shape != 2) addBerries(sketch, rgb(look.shape == 0 ? 0xd8586c : 0xb4bcec));
  }
  return sketch.finish();
}

Picture paintFallenLeaves(Foliage foliage, int shape) {
  Sketch sketch(32, 16, 20);
  Random random(shape);
  for (int leaf = 0; leaf < 22; ++leaf) {
    const double angle = random.between(0, 2 * std::numbers::pi);
    const double reach = random.between(0.3, 1);
    const int x = snap(4 + 22 * reach * std::cos(angle));
    const int y = snap(2 + 11 * reach * std::sin(angle));
    sketch.box(x, y, 2, 1, leafShades[indexOf(foliage)][3 + leaf % 2]);
    if (leaf % 3 == 0) sketch.set(x + 1, y + 1, leafShades[indexOf(foliage)][2]);
  }
  return sketch.finish();
}

Picture paintShadeUnderTree() {
  Sketch sketch(12, 8, 8);
  sketch.ellipse({0, -1}, {10, 4.5}, rgb(0));
  return sketch.finish();
}

}  // namespace recre::gardiens::pixel
