// Columns of choux that do not touch each other. Each chou is stuck by caramel to the one below and to no
// other, so eating one drops all those above it.
#include <cmath>

#include "games/gouter/bakery/cakes/cakes.hpp"
#include "games/gouter/bakery/cakes/trimmings.hpp"

namespace recre::gouter {
namespace {

constexpr double chouHeight = 60;
constexpr double chouHalfWidth = 43;
constexpr double columnPitch = 94;

void stickChou(Tin& tin, Vec2 foot, bool isFilled) {
  const Vec2 centre = foot - Vec2{0, chouHeight / 2 - 1};
  const Path bun = paths::puff(centre, chouHalfWidth, chouHeight / 2 + 2, 9, 0.07);
  tin.put(bun, material::sponge);
  if (isFilled) {
    trim::along({foot.x - 33, foot.x + 33}, 16, [&](double x, int) {
      tin.put(paths::oval({x, centre.y + 11 - std::abs(x - foot.x) / 8}, 11, 7.5), material::whippedCream);
    });
  }

  const double phase = tin.between(0, paths::fullTurn);
  const Path cap = trim::band(
      {foot.x - 50, foot.x + 50}, [&](double) { return centre.y - 50; },
      [&](double x) { return centre.y - 10 + 5 * std::sin((x - foot.x) / 4.6 + phase); });
  tin.inlay(cap, paths::oval(centre, chouHalfWidth + 1, chouHeight / 2 + 4), material::caramel);
}

void layNougatine(Tin& tin, trim::Span span, double top, double bottom) {
  tin.put(paths::box({span.left, top}, {span.right, bottom}, 10), material::biscuit);
  trim::along(span.inset(30), 47, [&](double x, int) {
    const double tilt = tin.between(-0.7, 0.7);
    tin.put(paths::oval({x, (top + bottom) / 2}, 12, 6, tilt), material::whippedCream);
  });
}

}  // namespace

void bakeChouxTower(Tin& tin) {
  constexpr double plateTop = 925;
  constexpr double baseTop = 880;
  // From the middle out, in half choux. An odd column starts on a sweet, so that the rows interleave.
  constexpr std::array<int, 9> heights = {22, 21, 18, 15, 14, 11, 8, 5, 2};
  trim::cakeStand(tin, trim::centred(925), plateTop);
  layNougatine(tin, trim::centred(870), baseTop, plateTop + 1);

  const auto raiseColumn = [&](int column) {
    Vec2 foot{Tin::middle - column * columnPitch, baseTop};
    if (heights[column] % 2 == 1) {
      tin.put(paths::box(foot - Vec2{32, chouHeight / 2 + 2}, foot + Vec2{32, 2}, 10), material::chocolate);
      foot.y -= chouHeight / 2;
    }
    for (int chou = 0; chou < heights[column] / 2; ++chou, foot.y -= chouHeight) {
      stickChou(tin, foot, (chou + (column + 1) / 2) % 3 == 1);
    }
    return foot;
  };
  const Vec2 summit = raiseColumn(0);
  tin.onBothSides([&] {
    for (int column = 1; column < std::ssize(heights); ++column) raiseColumn(column);
    trim::swirl(tin, summit + Vec2{-25, 5}, 28);
    trim::swirl(tin, {182, baseTop}, 40);
  });
}

}  // namespace recre::gouter
