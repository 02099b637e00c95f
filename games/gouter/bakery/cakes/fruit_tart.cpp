// Two tarts on a stand. Both are wider than their plates. Once the crust has cracked, only the soft filling
// holds a wedge, fruit and all.
#include "games/gouter/bakery/cakes/cakes.hpp"
#include "games/gouter/bakery/cakes/trimmings.hpp"

namespace recre::gouter {
namespace {

constexpr double tartHeight = 104;

// A fluted case of biscuit, with almond cream and a skin of custard cream that show above it.
void lineTart(Tin& tin, trim::Span span, double top) {
  const double bottom = top + tartHeight;
  const auto shell = [&](trim::Span rim, double from, double to) {
    return Path{{rim.left, from}, {rim.right, from}, {rim.right - 36, to}, {rim.left + 36, to}};
  };
  tin.put(shell(span, top, bottom + 1), material::biscuit);
  const Path inside = shell(span.inset(32), top, top + 60);
  tin.put(inside, material::sponge);
  trim::filling(tin, inside, span.inset(54), top + 26, 14, material::whippedCream);
  trim::beads(tin, span.inset(52), top + 62, 17, material::biscuit);
  for (const double x : {span.left + 12, span.right - 12})
    tin.put(paths::oval({x, top + 2}, 24, 16), material::biscuit);
}

void raiseStem(Tin& tin, double top, double bottom) {
  tin.put(paths::box({Tin::middle - 210, top}, {Tin::middle + 210, top + 18}, 9), material::plate);
  tin.put(paths::box({Tin::middle - 16, top}, {Tin::middle + 16, bottom}), material::plate);
  tin.put(paths::oval({Tin::middle, top + 18}, 74, 17), material::plate);
  tin.put(paths::oval({Tin::middle, top + 100}, 30, 24), material::plate);
}

}  // namespace

void bakeFruitTart(Tin& tin) {
  constexpr double lower = 800;
  constexpr double upper = 490;
  trim::cakeStand(tin, trim::centred(560), lower + tartHeight);
  raiseStem(tin, upper + tartHeight, lower + tartHeight);
  lineTart(tin, trim::centred(880), lower);
  lineTart(tin, trim::centred(490), upper);

  tin.onBothSides([&] {
    trim::raspberry(tin, {226, lower}, 44);
    trim::strawberry(tin, {440, lower}, 124);
    trim::orangeSlice(tin, {335, lower + 1}, 76);
    trim::orangeSlice(tin, {440, lower - 156}, 58, true);
    trim::wafer(tin, {478, 580}, upper + 74);
    trim::swirl(tin, {540, lower}, 72);
    trim::raspberry(tin, {615, lower}, 56);
    trim::orangeSlice(tin, {800, lower + 1}, 62);
    trim::strawberry(tin, {920, lower}, 92);

    trim::raspberry(tin, {660, upper}, 50);
    trim::strawberry(tin, {868, upper}, 124);
    trim::orangeSlice(tin, {762, upper + 1}, 76);
    trim::orangeSlice(tin, {868, upper - 156}, 58, true);
  });
  trim::strawberry(tin, {Tin::middle, upper}, 196);
  trim::orangeSlice(tin, {Tin::middle, upper - 236}, 84, true);
  tin.onBothSides([&] {
    trim::swirl(tin, {Tin::middle - 44, upper - 235}, 36);
    trim::swirl(tin, {938, upper}, 56);
  });
}

}  // namespace recre::gouter
