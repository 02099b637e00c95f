// Slices stacked like bricks. A leaf is thin and brittle, so the way down is quick. A layer of cream is
// lower than a fighter and studded with chocolate, so the way sideways is slow.
#include <cmath>

#include "games/gouter/bakery/cakes/cakes.hpp"
#include "games/gouter/bakery/cakes/trimmings.hpp"

namespace recre::gouter {
namespace {

constexpr double leafThickness = 26;
constexpr double layerPitch = 64;
constexpr double fondantThickness = 24;
constexpr int leavesInSlice = 4;
constexpr double sliceHeight = (leavesInSlice - 1) * layerPitch + leafThickness + fondantThickness;

// Three flakes of pastry with ragged ends, the middle one paler.
void layLeaf(Tin& tin, trim::Span span, double top) {
  for (int flake = 0; flake < 3; ++flake) {
    const double left = span.left + (flake == 0 ? 0 : tin.between(-6, 18));
    const double right = span.right - (flake == 0 ? 0 : tin.between(-6, 18));
    tin.put(paths::box({left, top + 8 * flake}, {right, top + 8 * flake + 10}, 5), material::biscuit);
  }
  const double phase = tin.between(0, paths::fullTurn);
  const auto seam = [=](double depth) {
    return [=](double x) { return top + depth + 1.5 * std::sin(x / 29 + phase); };
  };
  tin.put(trim::band(span.inset(26), seam(9), seam(17)), material::sponge);
}

// The chocolate is in the same places on every layer, so it bars each tunnel and leaves shafts free.
void pipeLayer(Tin& tin, trim::Span span, double floor, int layer) {
  constexpr double pitch = 47;
  constexpr double half = (layerPitch - leafThickness) / 2;
  for (int place = -20; place <= 20; ++place) {
    const Vec2 centre{Tin::middle + place * pitch, floor - half};
    if (centre.x < span.left + 18 || centre.x > span.right - 18) continue;
    const int turn = std::abs(place) % 6;
    if (turn == 3) {
      tin.put(paths::oval(centre, 23, half + 2), material::chocolate);
    } else if (layer % 2 == 0 ? turn == 0 : turn % 4 == 1) {
      tin.put(paths::puff(centre, 21, half + 3, 9, 0.16), material::jelly);
    } else {
      tin.putBehind(paths::oval(centre, 29, half + 4), material::whippedCream);
    }
  }
}

// White fondant, feathered with chocolate.
void glaze(Tin& tin, trim::Span span, double top) {
  const Path coat = paths::box({span.left - 4, top}, {span.right + 4, top + fondantThickness + 3}, 10);
  tin.put(coat, material::whippedCream);
  trim::along(span.inset(34), 48, [&](double x, int) {
    const Vec2 point{x + 10, top + fondantThickness / 2 + 1};
    for (const double y : {top - 3, top + fondantThickness + 5}) {
      tin.inlay(paths::limb({{x - 12, y}, point}, 4.5, 5), coat, material::chocolate);
    }
  });
}

// Each leaf is shorter than the one below by `stairs`, on the left and on the right.
void stackSlice(Tin& tin, trim::Span span, double floor, trim::Span stairs) {
  for (int leaf = 0; leaf < leavesInSlice; ++leaf) {
    const double top = floor - leafThickness - leaf * layerPitch;
    layLeaf(tin, span, top);
    if (leaf > 0) pipeLayer(tin, span, top + layerPitch, leaf - 1);
    if (leaf + 1 < leavesInSlice) span = {span.left + stairs.left, span.right - stairs.right};
  }
  glaze(tin, span, floor - sliceHeight);
}

}  // namespace

void bakeMilleFeuille(Tin& tin) {
  constexpr double plateTop = 930;
  trim::cakeStand(tin, trim::centred(915), plateTop);
  tin.onBothSides([&] { stackSlice(tin, {160, 930}, plateTop + 1, {44, 0}); });
  stackSlice(tin, trim::centred(630), plateTop - sliceHeight + 2, {44, 44});
  stackSlice(tin, trim::centred(380), plateTop - 2 * sliceHeight + 3, {44, 44});

  const double summit = plateTop - 3 * sliceHeight + 4;
  trim::strawberry(tin, {Tin::middle, plateTop}, 110);
  tin.onBothSides([&] {
    trim::swirl(tin, {Tin::middle - 46, summit}, 38);
    trim::raspberry(tin, {Tin::middle - 170, summit}, 44);
  });
}

}  // namespace recre::gouter
