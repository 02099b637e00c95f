// One strip of sponge and jam, loosely rolled, with a tunnel between its turns. Each turn hangs from the
// one outside it and rests on a dab of cream: cut both, and all that is inside drops as a ring.
#include <algorithm>
#include <cmath>

#include "games/gouter/bakery/cakes/cakes.hpp"
#include "games/gouter/bakery/cakes/trimmings.hpp"

namespace recre::gouter {
namespace {

// Counted in turns from the strip's outer end, which is underneath.
struct Roll {
  Vec2 centre{};
  double radius = 0;
  double pitch = 0;
  double stretch = 1;  // Of its width.

  // `depth` is from the strip's outer face.
  [[nodiscard]] Vec2 at(double turns, double depth) const {
    const Vec2 offset =
        paths::polar(paths::fullTurn * (0.2 + turns), std::max(0.0, radius - pitch * turns - depth));
    return centre + Vec2{offset.x * stretch, offset.y};
  }

  void lay(Tin& tin, trim::Span turns, trim::Span depths, MaterialId material) const {
    constexpr double step = 1.0 / 180;
    trim::along({turns.left, turns.right - 2 * step}, step, [&](double from, int) {
      const double to = from + 2 * step;
      tin.put({at(from, depths.left), at(to, depths.left), at(to, depths.right), at(from, depths.right)},
              material);
    });
    for (const double end : {turns.left, turns.right}) {
      const double half = depths.length() / 2;
      tin.put(paths::oval(at(end, depths.middle()), half * stretch, half), material);
    }
  }
};

// Cut from the same log, but rolled tight.
void layRollSlice(Tin& tin, Vec2 foot, double radius, MaterialId heart) {
  const bool isLarge = radius > 100;
  const Roll slice{foot - Vec2{0, radius - 3}, radius - (isLarge ? 14 : 7), isLarge ? 44.0 : 25.0};
  tin.put(paths::disc(slice.centre, radius), material::sponge);
  const trim::Span turns{0.1, slice.radius / slice.pitch - 0.3};
  if (isLarge) slice.lay(tin, turns, {8, 22}, material::whippedCream);
  slice.lay(tin, turns, {0, isLarge ? 12.0 : 9.0}, heart);
}

}  // namespace

void bakeSwissRoll(Tin& tin) {
  constexpr double plateTop = 925;
  constexpr double spongeDepth = 52;
  constexpr double jamDepth = 72;
  const Roll roll{{1040, 526}, 428, 136, 1.3};
  trim::cakeStand(tin, trim::centred(930), plateTop);

  constexpr double turns = 2.62;
  roll.lay(tin, {0, turns}, {spongeDepth - 6, jamDepth}, material::jelly);
  roll.lay(tin, {0, turns}, {0, spongeDepth}, material::sponge);
  roll.lay(tin, {1.02, turns - 0.1}, {-9, 4}, material::whippedCream);
  for (const double turn : {0.08, 0.93, 1.12}) {
    tin.putBehind(paths::puff(roll.at(turn, (jamDepth + roll.pitch) / 2), 40, 44, 8), material::whippedCream);
  }
  // Footholds up the steep parts of the tunnel.
  for (const double turn : {0.22, 0.26, 0.3, 0.34, 0.76, 0.8, 0.84, 1.26, 1.32, 1.8}) {
    tin.put(paths::oval(roll.at(turn, jamDepth - 2), 20, 12), material::jelly);
  }

  roll.lay(tin, {0.4, 0.71}, {-5, 13}, material::chocolate);
  trim::along({0.42, 0.69}, 0.0225, [&](double turn, int index) {
    const Vec2 from = roll.at(turn, 6);
    tin.put(paths::limb({from, from + Vec2{0, index % 2 == 0 ? 28 : 15}}, 11, 8), material::chocolate);
  });

  tin.onBothSides([&] {
    trim::wafer(tin, {462, tin.wallAfter({300, 500}) + 30}, 490);
    for (const double y : {410, 330}) {
      const double wall = tin.wallAfter({300, y + 4});
      trim::wafer(tin, {wall - 60, wall + 30}, y);
    }
    layRollSlice(tin, {372, plateTop}, 132, material::jelly);
    layRollSlice(tin, {176, plateTop}, 72, material::chocolate);
    layRollSlice(tin, {436, 686}, 58, material::chocolate);
    trim::swirl(tin, {236, 796}, 70);
    const double x = Tin::middle - 46;
    trim::swirl(tin, {x, tin.groundUnder({x, 0}) + 2}, 40);
    trim::strawberry(tin, {x - 130, tin.groundUnder({x - 130, 0}) + 6}, 54);
  });
}

}  // namespace recre::gouter
