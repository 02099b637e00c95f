// A pile that leans to the right. Its packs of crêpes rest on fruit and cream, and a pack that loses them
// tips over the side.
#include <cmath>

#include "games/gouter/bakery/cakes/cakes.hpp"
#include "games/gouter/bakery/cakes/trimmings.hpp"

namespace recre::gouter {
namespace {

constexpr double crepeThickness = 14;
constexpr double crepePitch = 21;
constexpr double galleryHeight = 60;

// One long wave runs through the whole pile, so that the crêpes lie on each other.
double rippleAt(double x, double y) {
  return 3.5 * std::sin(x / 83 + y / 140) + 1.5 * std::sin(x / 31 + y / 17);
}

void layCrepe(Tin& tin, trim::Span span, double floor, MaterialId spread) {
  const auto top = [&](double x) {
    const double overhang = std::max(0.0, std::abs(x - span.middle()) - span.length() / 2 + 50);
    return floor - crepePitch + rippleAt(x, floor) + overhang * overhang / 260;
  };
  const auto under = [&](double depth) { return [=](double x) { return top(x) + depth; }; };
  tin.put(trim::band(span, top, under(crepeThickness)), material::sponge);
  for (const double x : {span.left, span.right}) {
    tin.put(paths::oval({x, top(x) + crepeThickness / 2}, 16, crepeThickness / 2 + 0.5), material::biscuit);
  }
  // Chocolate and caramel are hard, so they come in streaks with a way down between them.
  const bool isHard = spread == material::chocolate || spread == material::caramel;
  const trim::Span spreadOn = span.inset(56);
  if (spread == material::empty) return;
  if (isHard) {
    trim::along(spreadOn.inset(70), 230, [&](double x, int) {
      const double half = tin.between(45, 70);
      tin.putBehind(trim::band({x - half, x + half}, top, under(crepePitch + 8)), spread);
    });
  }
  tin.putBehind(trim::band(spreadOn, top, under(crepePitch + 8)), isHard ? material::whippedCream : spread);
}

struct Pile {
  trim::Span span;  // Of the next crêpe.
  double floor = 0;
  trim::Span lean;  // How far each end moves for each pixel of height.

  void rise(double height) {
    floor -= height;
    span = {span.left + lean.left * height, span.right + lean.right * height};
  }

  void addPack(Tin& tin, int count, bool isOnProps) {
    constexpr std::array<MaterialId, 6> spreads = {material::caramel,   material::jelly,
                                                   material::chocolate, material::whippedCream,
                                                   material::jelly,     material::chocolate};
    for (int index = 0; index < count; ++index) {
      const bool isBare = isOnProps && index == 0;
      // The crêpes on each side of a gallery stick out as steps.
      const double shift = isBare || index == count - 1 ? -34 : tin.between(-12, 12);
      layCrepe(tin, {span.left + shift, span.right + tin.between(-22, 22)}, floor,
               isBare ? material::empty : spreads[index % spreads.size()]);
      rise(crepePitch);
    }
  }

  void addProps(Tin& tin) {
    const double ground = floor + 6;
    const trim::Span below = span;
    rise(galleryHeight - 7);
    trim::along({span.left + 110, below.right - 130}, 270, [&](double x, int index) {
      if (index % 2 == 0) return trim::strawberry(tin, {x, ground}, galleryHeight + 20);
      trim::swirl(tin, {x, ground}, galleryHeight + 26);
    });
  }

  void pourSyrup(Tin& tin, trim::Span over, MaterialId syrup) const {
    const auto level = [&](double depth) {
      return [=, this](double x) { return floor + depth + rippleAt(x, floor + crepePitch); };
    };
    tin.put(trim::band(over, level(-5), level(13)), syrup);
    for (const double x : {over.left, over.right}) tin.put(paths::disc({x, level(4)(x)}, 9), syrup);
    trim::along(over.inset(26), 62, [&](double x, int index) {
      trim::drip(tin, {x, level(10)(x)}, index % 2 == 0 ? tin.between(36, 66) : tin.between(12, 24), syrup);
    });
  }
};

}  // namespace

void bakeCrepes(Tin& tin) {
  constexpr double plateTop = 925;
  trim::cakeStand(tin, trim::centred(915), plateTop);

  Pile tall{{205, 1400}, plateTop + 4, {1.02, 0.4}};
  tall.addPack(tin, 7, false);
  for (const int count : {6, 6, 6}) {
    tall.addProps(tin);
    tall.addPack(tin, count, true);
  }
  constexpr double summit = 1280;
  tall.pourSyrup(tin, {summit - 190, summit + 190}, material::caramel);
  for (const double side : {-1.0, 1.0}) {
    trim::swirl(tin, {summit + side * 46, tall.floor}, 42);
    trim::raspberry(tin, {summit + side * 140, tall.floor}, 42);
  }

  Pile small{{1500, 1890}, plateTop + 4, {0.25, -0.3}};
  small.addPack(tin, 8, false);
  small.pourSyrup(tin, small.span.inset(50), material::chocolate);
}

}  // namespace recre::gouter
