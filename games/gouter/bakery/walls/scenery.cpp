#include "games/gouter/bakery/walls/scenery.hpp"

#include <array>
#include <cmath>

#include "games/gouter/view/pen/lettering.hpp"

namespace recre::gouter::walls {
namespace {

constexpr Color pupilInk = rgb(0x54394f);

void mouth(Pen& pen, Vec2 middle, double size, Feeling feeling) {
  const auto around = [&](Path knots) {
    for (Vec2& knot : knots) knot = middle + knot * size;
    return knots;
  };
  switch (feeling) {
    case Feeling::Hungry: {
      const Path lips = blob(around(
          {{-1.4, -0.3}, {-1.4, -0.3}, {0, -0.05}, {1.4, -0.3}, {1.4, -0.3}, {0.85, 0.95}, {-0.85, 0.95}}));
      pen.shape(lips, rgb(0xb5476a), plain);
      pen.inside(lips, [&] {
        pen.flat(around(box({-1.5, -0.5}, {1.5, 0.22})), white);
        pen.flat(oval(middle + Vec2{0, size}, 0.75 * size, 0.45 * size), pink);
      });
      break;
    }
    case Feeling::Worried:
      pen.line(curve(around({{-0.9, 0.3}, {-0.45, 0}, {0, 0.25}, {0.45, 0}, {0.9, 0.3}})), 3.2);
      break;
    case Feeling::Cross: pen.line(curve(around({{-0.8, 0.5}, {0, 0.1}, {0.8, 0.5}})), 3.2); break;
    case Feeling::Asleep: pen.shape(oval(middle, 0.3 * size, 0.4 * size), rgb(0xb5476a), plain); break;
    case Feeling::Glad: pen.line(curve(around({{-1, -0.2}, {0, 0.4}, {1, -0.2}})), 3.2); break;
  }
}

}  // namespace

Color partyColor(int rank) {
  constexpr std::array colors{red, yellow, blue, green, pink, orange, lilac};
  return colors[static_cast<size_t>(rank) % colors.size()];
}

void at(Pen& pen, Vec2 place, double angle, const std::function<void()>& draw) {
  pen.placed(Placement{place}.turned(angle), draw);
}

void veil(Pen& pen, Color color) { pen.flat(box({-20, -20}, {width + 20, height + 20}), color); }

void colourIn(Pen& pen, Color color) { pen.crayon(box({-20, -20}, {width + 20, height + 20}), color); }

void castShadow(Pen& pen, Vec2 foot, double radius) {
  pen.flat(oval(foot + Vec2{radius / 6, 0}, radius, radius / 7), rgb(0x6b4a8a, 55));
}

void write(Pen& pen, std::string_view text, Vec2 middle, double size, Color color) {
  at(pen, middle, 0, [&] {
    for (const Path& stroke : lettering(text, size)) pen.line(stroke, 1 + size / 7, color);
  });
}

void eyes(Pen& pen, const Face& face) {
  const double size = face.size;
  const double frown = face.feeling == Feeling::Cross ? 0.3 : -0.2;
  for (const double side : {-1.0, 1.0}) {
    const Vec2 eye = face.middle + Vec2{1.15 * size * side, 0};
    if (face.feeling == Feeling::Asleep) {
      pen.line(arc(eye, 0.7 * size, 0.5 * size, 0.1, halfTurn - 0.1), 3.2);
      continue;
    }
    const Vec2 pupil = eye + face.gaze * (0.45 * size);
    pen.shape(oval(eye, size, 1.2 * size), white, plain);
    pen.flat(oval(pupil, 0.5 * size, 0.58 * size), pupilInk);
    pen.flat(disc(pupil - 0.2 * size, 0.17 * size), white);
    if (face.feeling == Feeling::Glad || face.feeling == Feeling::Hungry) {
      pen.line(arc(eye, size, 1.6 * size, 4.15, 5.25), 1 + size / 10);
      continue;
    }
    pen.line({eye + Vec2{-0.6 * side, frown - 1.55} * size, eye + Vec2{0.6 * side, -frown - 1.55} * size},
             2 + size / 9);
  }
}

void face(Pen& pen, const Face& face) {
  for (const double side : {-1.0, 1.0})
    pen.flat(oval(face.middle + Vec2{2.4 * side, 1.6} * face.size, 0.7 * face.size, 0.45 * face.size),
             rgb(0xff7f96, 120));
  eyes(pen, face);
  mouth(pen, face.middle + Vec2{0, 2.3 * face.size}, face.size, face.feeling);
}

void giantHead(Pen& pen, Color skin, Vec2 gaze, Feeling feeling) {
  pen.shapes(
      {blob({{0, -125}, {105, -85}, {130, 25}, {85, 110}, {0, 130}, {-85, 110}, {-130, 25}, {-105, -85}}),
       oval({-132, 15}, 22, 28), oval({132, 15}, 22, 28)},
      skin, {.shade = 0.6});
  face(pen, {{14 * gaze.x, -8}, 31, gaze, feeling});
  pen.shape(oval({22 * gaze.x, 32}, 18, 13), mix(skin, red, 0.25), thin);
}

void fingers(Pen& pen, Vec2 place, Color skin) {
  for (const double x : {-36.0, 36.0, -12.0, 12.0})
    pen.shape(limb({place + Vec2{x * 0.9, -14}, place + Vec2{x, 20 - std::abs(x) / 4}}, 13, 12), skin,
              {.outline = 2.4});
}

void fork(Pen& pen) {
  std::vector<Path> parts{limb({{0, 70}, {0, -130}}, 13, 7), box({-34, -160}, {34, -120}, 18)};
  for (const double x : {-27.0, -9.0, 9.0, 27.0}) parts.push_back(limb({{x, -145}, {x, -225}}, 6, 3));
  pen.shapes(parts, steel, {.shade = 0.5});
}

void table(Pen& pen, Color top) { pen.shape(box({-30, tableY}, {width + 30, height + 30}), top, unshaded); }

void plankTable(Pen& pen, Color paint) {
  table(pen, paint);
  for (const double y : {32.0, 76.0, 134.0}) {
    pen.line({{-9, tableY + y}, {width + 9, tableY + y}}, 2);
    for (double x = 3 * y; x < width; x += 430)
      pen.line(curve({{x, tableY + y - 14}, {x + 70, tableY + y - 19}, {x + 150, tableY + y - 13}}), 2,
               mix(paint, pupilInk, 0.25));
  }
}

void checkedTable(Pen& pen, Color check) {
  table(pen, white);
  for (int band = -9; band < 9; ++band) {
    const auto edge = [band](double share, double spread) { return width / 2.0 + (band + share) * spread; };
    pen.flat({{edge(0, 100), tableY},
              {edge(0.5, 100), tableY},
              {edge(0.5, 170), height + 9},
              {edge(0, 170), height + 9}},
             check);
  }
  for (const double y : {14.0, 58.0, 122.0})
    pen.flat(box({-9, tableY + y}, {width + 9, tableY + 16 + 1.2 * y}), check);
}

void bunting(Pen& pen, Vec2 from, Vec2 to, double sag, double wind) {
  const auto along = [&](double share) {
    return lerp(from, to, share) + Vec2{0, 4 * sag * share * (1 - share)};
  };
  const int flags = static_cast<int>(distance(from, to) / 66);
  pen.line(curve({from, along(0.25), along(0.5), along(0.75), to}), 2.4);
  for (int flag = 0; flag < flags; ++flag) {
    const Vec2 left = along((flag + 0.12) / flags);
    const Vec2 right = along((flag + 0.88) / flags);
    pen.shape({left, right, lerp(left, right, 0.5) + polar(halfTurn / 2 - wind, 58)}, partyColor(flag), thin);
  }
}

void cloud(Pen& pen, Vec2 middle, double radius) {
  pen.shapes({puff(middle, radius, 0.42 * radius, 9, 0.2),
              puff(middle - Vec2{0.1, 0.22} * radius, 0.55 * radius, 0.42 * radius, 6)},
             white, {.outline = 2, .shade = 0.6, .hatch = 0.5});
}

void sun(Pen& pen, Vec2 middle, double radius) {
  for (int ray = 0; ray < 14; ++ray) {
    const double angle = fullTurn * ray / 14;
    pen.line(
        {middle + polar(angle, 1.22 * radius), middle + polar(angle, (ray % 2 == 0 ? 1.7 : 1.5) * radius)},
        radius / 9, orange);
  }
  pen.shape(disc(middle, radius), yellow, {.shade = 0.6});
}

void balloon(Pen& pen, const Path& skin, Vec2 knot, Vec2 anchor, Color color) {
  pen.line(
      curve({knot, lerp(knot, anchor, 0.35) + Vec2{12, 0}, lerp(knot, anchor, 0.7) - Vec2{10, 0}, anchor}),
      1.8);
  pen.shapes({skin, {knot - Vec2{0, 8}, knot + Vec2{10, 12}, knot + Vec2{-10, 12}}}, color);
  pen.shine({knot + Vec2{-42, -78}, knot + Vec2{-38, -98}, knot + Vec2{-24, -110}}, 7);
}

void flower(Pen& pen, Vec2 middle, double radius, Color petals) {
  const int count = radius > 45 ? 11 : 6;
  for (int petal = 0; petal < count; ++petal) {
    const double angle = fullTurn * petal / count + middle.x;
    pen.shape(oval(middle + polar(angle, 0.6 * radius), 0.42 * radius, 2.1 * radius / count, angle), petals,
              {.outline = 2, .shade = 0.6});
  }
  pen.shape(disc(middle, 0.36 * radius), yellow, thin);
}

void shelf(Pen& pen, double left, double right, double y) {
  for (const double x : {left + 50, right - 50})
    pen.shape({{x - 9, y}, {x + 9, y}, {x + 9, y + 52}, {x - 9, y + 40}}, wood, thin);
  pen.shape(box({left, y}, {right, y + 17}, 5), wood);
}

void jar(Pen& pen, Vec2 foot, double tall, Color jam) {
  at(pen, foot, 0, [&] {
    const Path glass = box({-40, -tall}, {40, -3}, 15);
    pen.shape(glass, rgb(0xe6f6fa));
    pen.inside(glass, [&] { pen.shape(box({-44, 26 - tall}, {44, 0}), jam, {.outline = 0}); });
    pen.shape(oval({0, -0.4 * tall}, 24, 17), rgb(0xfff8e4), {.outline = 1.6, .shade = 0});
    pen.flat(paths::heart({0, -0.4 * tall}, 10), jam);
    pen.shape(puff({0, 4 - tall}, 50, 13, 11, 0.25), white, thin);
    pen.shape(box({-36, -tall - 14}, {36, -tall}, 6), red, thin);
    pen.shine({{-30, 36 - tall}, {-30, -20}}, 5);
  });
}

}  // namespace recre::gouter::walls
