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
    {{0x3c2628, 0x74482e, 0xa46c2c, 0xcc9634, 0xe4ba44, 0xf4dc78}},
    {{0x361c2a, 0x642c34, 0x903c32, 0xbc5a34, 0xdc8240, 0xf0ae5c}},
    {{0x442848, 0x7c4872, 0xac6490, 0xd488a8, 0xecb0c0, 0xf8d8dc}},
}};
constexpr Shades birchShades{{0x38344c, 0x4c4858, 0x9898a8, 0xc4c4c4, 0xe0dcd0, 0xece8dc}};

struct Crown {
  Vec2 centre{};
  Vec2 radii{};
  double clump = 4;  // The radius of one bunch of leaves.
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

// A bunch has a lit brow and a toothed lower edge, which shades the leaves under it.
void paintBunch(Sketch& sketch, Vec2 centre, double radius, double light, const Shades& leaves,
                uint32_t seed) {
  const Vec2 radii{radius, radius * 0.85};
  const auto isNotch = [&](int x, double down) { return down > 0.55 && (x + seed) % 2 == 0; };
  Sketch::eachInEllipse(centre + Vec2{0.6, 1.4}, radii, [&](int x, int y, double, double down) {
    if (sketch.has(x, y) && !isNotch(x, down - 0.2)) sketch.set(x, y, leaves[std::max(0, snap(light - 1.5))]);
  });
  Sketch::eachInEllipse(centre, radii, [&](int x, int y, double across, double down) {
    if (isNotch(x, down - 0.15)) return;
    const double fleck = unitAt((x + (y & 1)) / 2, y, seed) - 0.5;
    sketch.set(x, y,
               leaves[std::max(0, snap(light + 1.15 * lightOnBall(across, down) - 0.5 + 0.55 * fleck))]);
  });
}

// Bunches go round in rings, the lower and outer ones first, so the crown reads as layers.
void paintCrown(Sketch& sketch, const Crown& crown, const PropLook& look, uint32_t seed) {
  const Shades& leaves = leafShades[indexOf(look.foliage)];
  Random random(seed);
  const Vec2 spread = crown.radii - crown.clump;
  std::vector<Vec2> places{{-0.1, -0.2}};
  const int rings = std::max(1, snap(std::min(spread.x, spread.y) / (1.25 * crown.clump)));
  for (int ring = 1; ring <= rings; ++ring) {
    const double reach = static_cast<double>(ring) / rings;
    const int count = snap(reach * std::numbers::pi * (spread.x + spread.y) / (1.45 * crown.clump));
    const double turn = random.unit();
    for (int bunch = 0; bunch < count; ++bunch) {
      const double angle = 2 * std::numbers::pi * (bunch + turn + random.between(-0.15, 0.15)) / count;
      const Vec2 place = Vec2{std::cos(angle), std::sin(angle)} * reach * random.between(0.86, 1);
      // Wider at the skirt than at the top.
      places.emplace_back(std::clamp(place.x * (1 + 0.2 * place.y), -1.0, 1.0), place.y);
    }
  }
  const auto nearness = [](Vec2 place) { return -dot(place, place) - 0.55 * place.y; };
  std::sort(places.begin(), places.end(), [&](Vec2 a, Vec2 b) { return nearness(a) < nearness(b); });

  Sketch part(24, 52);
  part.ellipse(crown.centre, spread + 1.0, leaves[0]);
  for (const Vec2 place : places) {
    const double sway = place.y < (look.lean > 0 ? 0.35 : -0.3) ? look.lean : 0;
    const Vec2 centre = crown.centre + place * spread + Vec2{sway, 0};
    const double light = 1.35 + 1.9 * lightOnBall(0.9 * place.x, 0.9 * place.y);
    const double radius = crown.clump * random.between(0.92, 1.15);
    paintBunch(part, centre, radius, light, leaves, random.next() % 1024);
  }
  part.outline(leaves.ink());
  sketch.cover(part);
}

void paintPine(Sketch& sketch, const PropLook& look) {
  const Shades& needles = leafShades[indexOf(look.foliage)];
  const int tiers = look.shape == 0 ? 4 : 5;
  const int step = look.shape == 2 ? 5 : 6;
  Sketch part(24, 52);
  for (int tier = 0; tier < tiers; ++tier) {
    const double widest = (look.shape == 1 ? 11.5 : 10.5) - tier * 7.0 / (tiers - 1);
    const int hem = -4 - tier * step;
    const int sway = tier >= tiers - 2 ? look.lean : 0;
    for (int x = -snap(widest); x < snap(widest); ++x) {
      const double across = (x + 0.5) / widest;
      const int tooth = std::abs((x + 40 + tier + look.shape) % 4 - 2);
      const int bottom = hem - snap(2.5 * across * across) - tooth + 1;
      const int top = hem - 3 - snap((tier == tiers - 1 ? 7.5 : 9) * (1 - std::abs(across)));
      for (int y = bottom + 1; y <= bottom + 2; ++y) {
        if (part.has(x + sway, y)) part.set(x + sway, y, needles[0]);
      }
      for (int y = top; y <= bottom; ++y) {
        const double tip = y >= bottom - 1 && tooth < 2 ? 0.8 : 0;
        part.set(x + sway, y, needles[std::max(0, snap(1.35 - 1.5 * across + tip + 0.15 * tier))]);
      }
    }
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
      paintCrown(sketch, {{0, -25}, {19.5 - slim, 17.5}, 5}, look, seed);
      break;
    case PropKind::Oak:
      paintTrunk(sketch, 3, 12, woodShades, seed);
      paintCrown(sketch, {{0, -19.5}, {14 - slim / 2, 13.5}, 4.2}, look, seed);
      break;
    case PropKind::Birch:
      paintTrunk(sketch, 1, 16, birchShades, seed);
      paintCrown(sketch, {{0, -22 + slim}, {10.5, 13}, 3.2}, look, seed);
      break;
    case PropKind::Pine:
      paintTrunk(sketch, 2, 7, woodShades, seed);
      paintPine(sketch, look);
      break;
    default:
      paintCrown(sketch, {{0, -6}, {8.5 - slim / 2, 6.8}, 3.3}, look, seed);
      if (look.shape == 0 && look.foliage <= Foliage::Deep) addBerries(sketch, rgb(0xd8586c));
  }
  return sketch.finish();
}

Picture paintShadeUnderTree() {
  Sketch sketch(12, 8, 8);
  sketch.ellipse({0, -1}, {10, 4.5}, rgb(0));
  return sketch.finish();
}

}  // namespace recre::gardiens::pixel
