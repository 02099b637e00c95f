#include <numbers>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/scenery/masonry.hpp"
#include "games/gardiens/view/pixel/scenery/prop_pictures.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Shades thatchShades{{0x44302c, 0x745038, 0x9c7440, 0xbc9448, 0xd4b05c, 0xe8cc80}};
constexpr Shades clayShades{{0x3c2430, 0x68383c, 0x8c4c40, 0xac6448, 0xc48054, 0xdca470}};
constexpr Shades canvasShades{{0x3c3040, 0x6c6068, 0x9c8c80, 0xc4b498, 0xdcd0ac, 0xece4c4}};

void paintFence(Sketch& sketch, int shape) {
  for (const int y : {-7, -4}) {
    if (shape == 2 && y == -7) continue;
    sketch.box(-8, y, 16, 1, woodShades[3]);
    sketch.box(-8, y + 1, 16, 1, woodShades[0]);
  }
  for (const int x : {-4, 4}) {
    sketch.stamp(x, 1, {".##.", "#44#", "#32#", "#32#", "#31#", "#32#", "#32#", "#21#", "#21#", ".##."},
                 woodShades);
  }
}

void paintCottage(Sketch& sketch, const PropLook& look) {
  sketch.box(-15, -16, 30, 16, canvasShades[3]);
  sketch.box(-15, -3, 30, 3, stoneShades[2]);
  for (int x = -15; x < 15; x += 4) sketch.box(x, -3 + (x & 4) / 4, 3, 1, stoneShades[3]);
  for (const int x : {-15, -1, 13}) sketch.box(x, -16, 2, 13, woodShades[1]);
  sketch.outline(woodShades.ink());
  sketch.stamp(-7, 0,
               {".####.", "#3232#", "#3232#", "#3232#", "#323a#", "#3232#", "#2121#", "#2121#", "#1111#"},
               woodShades, {rgb(0xf0d070)});
  const Color pane = look.isDark ? glowing(rgb(0xf8c860)) : rgb(0x6888b0);
  sketch.stamp(7, -3, {"#######", "#aa1aa#", "#aa1aa#", "#11111#", "#aa1aa#", "bcbbcbc"}, woodShades,
               {pane, mossShades[1], rgb(0xe86878)});
  paintRoof(sketch, {.left = -18, .right = 18, .eave = -13, .height = 18, .inset = 5},
            look.shape == 1 ? clayShades : thatchShades);
  sketch.stamp(8, -27,
               {"#######", "#43321#", "#######", ".#321#.", ".#221#.", ".#321#.", ".#310#.", ".#####."},
               stoneShades);
}

void paintColumn(Sketch& sketch, int x, int foot, int height) {
  Sketch part = buildingSketch();
  constexpr std::array flutes = {3, 4, 2, 3, 1, 1};
  for (int across = 0; across < 6; ++across) {
    const int top = foot - height + snap(2.4 * unitAt(across / 2, x, 1));
    for (int y = top; y < foot; ++y) {
      const bool hasIvy = valueNoise((x + across) / 2.0, y / 3.0, 4) > 0.68;
      const int tone = y == top ? 4 : flutes[across] - static_cast<int>((foot - y) % 8 == 0);
      part.set(x - 3 + across, y, hasIvy ? mossShades[tone - 1] : stoneShades[tone]);
    }
  }
  part.stamp(x, foot + 1, {"44443332", "33322211", "22221110"}, stoneShades);
  part.outline(stoneShades.ink());
  sketch.cover(part);
}

void paintRuin(Sketch& sketch, int shape) {
  if (shape == 1) {
    paintColumn(sketch, -3, -9, 19);
    paintColumn(sketch, 12, -4, 14);
    paintColumn(sketch, -13, -1, 9);
  } else {
    paintColumn(sketch, -9, -4, 22);
    paintColumn(sketch, 9, -4, shape == 0 ? 22 : 12);
  }
  if (shape == 0) {
    sketch.stamp(
        0, -23,
        {".######aab#################.", "#444aaabbb4444#44444444aab3#", "#33333b33b3332#2333333b3321#",
         "#2222222222221#122222222211#", ".##########################."},
        stoneShades, {mossShades[3], mossShades[1]});
  }
  sketch.stamp(2, 1, {".#####....", "#44443#...", "#32221###.", "#22110#43#", ".#####.##."}, stoneShades);
}

void paintWell(Sketch& sketch) {
  paintTower(sketch, {.x = 0, .foot = -3, .radius = 7, .height = 6});
  sketch.ellipse({0, -9}, {8, 4.4}, wallShades.ink());
  sketch.ellipse({0, -9}, {7, 3.4}, wallShades[4]);
  sketch.ellipse({0, -9}, {5, 2}, rgb(0x284068));
  for (const int x : {-7, 5}) {
    sketch.box(x, -18, 1, 10, woodShades[3]);
    sketch.box(x + 1, -18, 1, 10, woodShades[0]);
  }
  sketch.stamp(0, -10, {".4.", ".4.", ".4.", "#3#", "#2#"}, woodShades);
  paintRoof(sketch, {.left = -9, .right = 9, .eave = -17, .height = 7, .inset = 2}, clayShades);
}

void paintCrop(Sketch& sketch, int x, int y, int crop) {
  if (crop == 0) {
    sketch.stamp(x, y, {"..21...", ".#b1b#.", "#abbbc#", "#bcbcc#", ".#####."}, mossShades,
                 {clayShades[4], rgb(0xd08440), clayShades[2]});
  } else if (crop == 1) {
    sketch.stamp(x, y, {"..###..", ".#443#.", "#24321#", "#12210#", ".#####."}, mossShades);
  } else {
    sketch.stamp(x, y, {".4...4.", ".3.4.3.", "43.3.34", "32.3.23", ".21212.", ".10101."}, thatchShades);
  }
}

void paintGarden(Sketch& sketch, int shape) {
  constexpr std::array furrow = {1, 2, 3, 2, 2, 1, 0};
  for (int y = -21; y < 0; ++y) {
    const int half = (y == -21 || y == -1 ? 16 : 18) + static_cast<int>(hashAt(0, y / 2, 1) % 2);
    sketch.box(-half, y, 2 * half, 1, mix(woodShades[furrow[(y + 21) % 7]], woodShades[2], 0.35));
  }
  sketch.outline(mossShades[0]);
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 5; ++column) {
      const int crop = (shape + row / 2) % 3;
      if (crop == 2 || unitAt(column, row, shape) < 0.85)
        paintCrop(sketch, 7 * column - 14, 7 * row - 16, crop);
    }
  }
}

// Standing stones, whose carvings shine in the dark.
void paintShrine(Sketch& sketch, bool isDark) {
  const std::initializer_list<Color> marks = {isDark ? glowing(rgb(0x78e8e0)) : stoneShades[0], mossShades[3],
                                              mossShades[1]};
  sketch.stamp(0, -7,
               {"...#####...", "..#bb443#..", ".#bbc4332#.", ".#4c33221#.", "#43332221#.", "#433aaa21#.",
                "#43a333a11#", "#43a3a2a11#", "#33a32aa11#", "#333a22211#", "#4333aa211#", "#433322210#",
                "#333a2a210#", "#332222110#", "#b32222110#", "#bc2221c10#", "#ccc111cc0#", ".#########."},
               stoneShades, marks);
  for (const auto& [x, y] : {std::pair{-13, -6}, {13, -5}}) {
    sketch.stamp(x, y,
                 {"..###..", ".#4b3#.", "#4332#.", "#43a21#", "#3a2a1#", "#33a21#", "#32210#", "#b2210#",
                  "#cc1c0#", ".#####."},
                 stoneShades, marks);
  }
  for (const int x : {-6, 7})
    sketch.stamp(x, 1, {".####.", "#4432#", "#3a21#", "#c210#", ".####."}, stoneShades, marks);
}

void paintWindmill(Sketch& sketch, bool isDark) {
  const Tower tower{.x = 0, .foot = -4, .radius = 8, .height = 21};
  paintTower(sketch, tower);
  paintSpire(sketch, tower, clayShades);
  sketch.stamp(0, 0, {".####.", "#3232#", "#3232#", "#3232#", "#2121#", "#2121#", "#1111#"}, woodShades);
  paintWindow(sketch, -1, -15, isDark);
}

void paintCamp(Sketch& sketch) {
  constexpr int height = 17;
  for (int up = 0; up < height; ++up) {
    const int half = (height - up) * 8 / height + 1;
    const int y = -3 - up;
    for (int back = 0; back < 11; ++back) {
      sketch.set(-2 - half - back + 2, y - back / 4,
                 back == 5 || up == 3 ? canvasShades[2] : canvasShades[up < 3 ? 3 : 4]);
    }
    sketch.box(-half, y, 2 * half, 1, canvasShades[2]);
    const int flap = half - 4;
    if (flap > 0) sketch.box(-flap, y, 2 * flap, 1, woodShades[up < 2 ? 0 : -1]);
  }
  sketch.outline(canvasShades.ink());
  sketch.stamp(14, 1, {".##.##.##.", "#43#aa#32#", "#2abaaba1#", ".#43##32#.", "..##..##.."}, stoneShades,
               {woodShades[0], glowing(rgb(0xe86830))});
}

}  // namespace

Picture paintSails(int frame) {
  constexpr double quarterTurn = std::numbers::pi / 2;
  Sketch sketch(20, 20, 20);
  Sketch::eachInEllipse({}, {17, 17}, [&](int x, int y, double, double) {
    for (int sail = 0; sail < 4; ++sail) {
      const double angle = (sail + static_cast<double>(frame) / sailFrames) * quarterTurn;
      const double along = (x + 0.5) * std::cos(angle) + (y + 0.5) * std::sin(angle);
      const double aside = (x + 0.5) * std::sin(angle) - (y + 0.5) * std::cos(angle);
      if (along < 0 || along > 16 || aside < -0.7) continue;
      if (aside < 0.7) {
        sketch.set(x, y, woodShades[2]);
      } else if (along > 5 && aside < 4.8) {
        sketch.set(x, y, canvasShades[std::fmod(along, 4) < 1 ? 2 : 4]);
      }
    }
  });
  sketch.outline(woodShades.ink());
  sketch.box(-1, -1, 2, 2, woodShades[4]);
  return sketch.finish();
}

Picture paintLandmark(const PropLook& look) {
  Sketch sketch = buildingSketch();
  switch (look.kind) {
    case PropKind::Cottage: paintCottage(sketch, look); break;
    case PropKind::Ruin: paintRuin(sketch, look.shape); break;
    case PropKind::Well: paintWell(sketch); break;
    case PropKind::Camp: paintCamp(sketch); break;
    case PropKind::Windmill: paintWindmill(sketch, look.isDark); break;
    case PropKind::Garden: paintGarden(sketch, look.shape); break;
    case PropKind::Shrine: paintShrine(sketch, look.isDark); break;
    default: paintFence(sketch, look.shape);
  }
  return sketch.finish();
}

}  // namespace recre::gardiens::pixel
