#include "games/gouter/bakery/cakes/trimmings.hpp"

#include <algorithm>
#include <cmath>

namespace recre::gouter::trim {
namespace {

// From a drawing one unit high, with its foot at the origin and y up.
Path standing(Path drawing, Vec2 foot, double height) {
  for (Vec2& point : drawing) point = foot + Vec2{point.x, -point.y} * height;
  return drawing;
}

}  // namespace

void along(Span span, double pitch, const std::function<void(double, int)>& place) {
  const int steps = std::max(1, static_cast<int>(std::lround(span.length() / pitch)));
  for (int index = 0; index <= steps; ++index) place(span.left + span.length() * index / steps, index);
}

Path band(Span span, const Profile& top, const Profile& bottom) {
  Path outline;
  along(span, 3, [&](double x, int) { outline.emplace_back(x, bottom(x)); });
  std::reverse(outline.begin(), outline.end());
  along(span, 3, [&](double x, int) { outline.emplace_back(x, top(x)); });
  return outline;
}

void cakeStand(Tin& tin, Span span, double top) {
  tin.put(paths::box({span.left, top}, {span.right, top + 20}, 9), material::plate);
  along(span.inset(44), 44, [&](double x, int) {
    tin.put(paths::oval({x, top + 18}, 24, 16), material::plate);
  });
  for (const double side : {-1.0, 1.0}) {
    const double end = span.middle() + side * span.length() / 2;
    tin.put(paths::limb({{end - side * 50, top + 10}, {end - side * 12, top + 8}, {end + side * 22, top - 8}},
                        10, 7),
            material::plate);
    const auto at = [&](double out, double y) { return Vec2{span.middle() + side * out, y}; };
    const double waist = (top + 30 + Tin::height) / 2;
    Path foot = paths::curve({at(300, top + 20), at(130, top + 44), at(90, waist), at(150, Tin::height - 14),
                              at(300, Tin::height + 4)});
    foot.insert(foot.end(), {at(-2, Tin::height + 4), at(-2, top + 20)});
    tin.put(foot, material::plate);
  }
}

void filling(Tin& tin, const Path& within, Span span, double y, double thickness, MaterialId material) {
  const double phase = tin.between(0, paths::fullTurn);
  const auto top = [=](double x) { return y - thickness / 2 + 2 * std::sin(x / 37 + phase); };
  const auto bottom = [=](double x) { return y + thickness / 2 + 2.5 * std::sin(x / 23 + 2 * phase); };
  tin.inlay(band(span, top, bottom), within, material);
  for (const double x : {span.left + 2, span.right - 2}) {
    tin.put(paths::disc({x, y + 1}, thickness / 2 + 1), material);  // It oozes out at the ends.
  }
}

void drip(Tin& tin, Vec2 from, double length, MaterialId material) {
  const double radius = tin.between(8, 12);
  const double flare = radius + 16;
  const auto at = [&](double x, double y) { return from + Vec2{x, y}; };
  tin.put(paths::blob({at(-flare, -6), at(-flare, -1), at(-radius, std::min(9.0, length * 0.45)),
                       at(-radius, length), at(0, length + radius), at(radius, length),
                       at(radius, std::min(9.0, length * 0.45)), at(flare, -1), at(flare, -6)}),
          material);
}

void icing(Tin& tin, Span span, double top, double longestDrip, MaterialId material) {
  tin.put(paths::box({span.left - 5, top}, {span.right + 5, top + 20}, 10), material);
  along(span.inset(44), 52, [&](double x, int index) {
    const double shift = tin.between(-7, 7);
    const double share = index % 2 == 0 ? tin.between(0.55, 1) : tin.between(0.15, 0.4);
    drip(tin, {x + shift, top + 18}, share * longestDrip, material);
  });
  for (const double x : {span.left + 4, span.right - 4}) {
    tin.put(paths::limb({{x, top + 10}, {x, top + 14 + longestDrip}}, 9, 10), material);
  }
}

void beads(Tin& tin, Span span, double y, double radius, MaterialId material) {
  along(span, 1.8 * radius, [&](double x, int) { tin.put(paths::disc({x, y}, radius), material); });
}

void swirl(Tin& tin, Vec2 foot, double height, MaterialId material) {
  const auto coil = [&](const Path& knots, double from, double to) {
    tin.put(paths::limb(standing(knots, foot, height), from * height, to * height), material);
  };
  coil({{-0.38, 0.12}, {0, 0.1}, {0.38, 0.17}}, 0.17, 0.17);
  coil({{-0.25, 0.37}, {0, 0.36}, {0.24, 0.45}}, 0.155, 0.15);
  coil({{-0.11, 0.61}, {0.09, 0.67}}, 0.14, 0.13);
  coil({{-0.02, 0.68}, {0.04, 0.85}, {-0.06, 0.98}}, 0.14, 0.04);
}

void strawberry(Tin& tin, Vec2 foot, double height) {
  const Path knots = {{0, -0.03}, {-0.3, 0},   {-0.45, 0.26}, {-0.36, 0.58}, {-0.16, 0.9},
                      {0, 1},     {0.16, 0.9}, {0.36, 0.58},  {0.45, 0.26},  {0.3, 0}};
  tin.put(paths::blob(standing(knots, foot, height)), material::jelly);
  const Path seeds = {{0, 0.76}, {-0.13, 0.56}, {0.13, 0.56},  {-0.26, 0.34},
                      {0, 0.36}, {0.26, 0.34},  {-0.13, 0.15}, {0.13, 0.15}};
  const double size = std::max(3.0, height * 0.028);
  for (const Vec2 seed : standing(seeds, foot, height))
    tin.put(paths::oval(seed, size, 1.6 * size), material::sponge);
}

void raspberry(Tin& tin, Vec2 foot, double height) {
  tin.put(paths::puff(foot - Vec2{0, 0.46 * height}, 0.47 * height, 0.54 * height, 11, 0.16),
          material::jelly);
}

void orangeSlice(Tin& tin, Vec2 centre, double radius, bool isLedge) {
  const double start = isLedge ? 0 : paths::halfTurn;
  const auto half = [&](double size) {
    return paths::arc(centre, size, size, start, start + paths::halfTurn);
  };
  tin.put(half(radius), material::caramel);
  tin.put(half(radius - 9), material::whippedCream);
  constexpr int segments = 4;
  constexpr double spread = paths::halfTurn / segments;
  for (int index = 0; index < segments; ++index) {
    const double angle = start + spread * (index + 0.5);
    const Vec2 tip = centre + paths::polar(angle, 7);
    Path wedge = paths::arc(tip, radius - 22, radius - 22, angle - spread / 2, angle + spread / 2);
    wedge.push_back(tip);
    tin.put(wedge, material::caramel);
  }
}

void macaron(Tin& tin, Vec2 foot, double height, MaterialId shell, MaterialId heart) {
  const auto part = [&](const Path& shape, MaterialId material) {
    tin.put(standing(shape, foot, height), material);
  };
  tin.put(paths::limb(standing({{-0.48, 0.48}, {0.48, 0.48}}, foot, height), 0.17 * height, 0.17 * height),
          heart);
  part(paths::blob({{-0.7, 0.64},
                    {-0.62, 0.86},
                    {-0.3, 0.98},
                    {0.3, 0.98},
                    {0.62, 0.86},
                    {0.7, 0.64},
                    {0.4, 0.6},
                    {-0.4, 0.6}}),
       shell);
  part(paths::blob({{-0.7, 0.32},
                    {-0.62, 0.1},
                    {-0.3, -0.02},
                    {0.3, -0.02},
                    {0.62, 0.1},
                    {0.7, 0.32},
                    {0.4, 0.36},
                    {-0.4, 0.36}}),
       shell);
}

void waferRoll(Tin& tin, Vec2 foot, double height) {
  const Path roll = paths::box({foot.x - 18, foot.y - height - 2}, {foot.x + 18, foot.y + 2});
  tin.put(roll, material::biscuit);
  along({foot.y - height, foot.y}, 26, [&](double y, int) {
    tin.inlay(paths::limb({{foot.x - 30, y + 14}, {foot.x + 30, y - 14}}, 5, 5), roll,
              material::whippedCream);
  });
}

void wafer(Tin& tin, Span span, double top) {
  tin.putBehind(paths::box({span.left, top}, {span.right, top + 9}, 4), material::biscuit);
  tin.putBehind(paths::box({span.left, top + 16}, {span.right, top + 25}, 4), material::biscuit);
  tin.putBehind(paths::box({span.left + 3, top + 4}, {span.right - 3, top + 20}), material::whippedCream);
}

}  // namespace recre::gouter::trim
