#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/scenery/prop_pictures.hpp"
#include "games/gardiens/view/pixel/scenery/sketch.hpp"

namespace recre::gardiens::pixel {
namespace {

void paintFlower(Sketch& sketch, const PropLook& look) {
  // A petal, its shade and the heart.
  constexpr std::array<std::array<uint32_t, 3>, 5> blooms = {{
      {0xf0ecdc, 0xc4ccd0, 0xf0b840},
      {0xf4d458, 0xd8a040, 0xb86838},
      {0xf0a0bc, 0xc87098, 0xf8e8a0},
      {0xa4b4f0, 0x7880d0, 0xf0ecdc},
      {0xe86858, 0xb04050, 0xf8d070},
  }};
  const auto& bloom = blooms[look.hue % blooms.size()];
  const std::initializer_list<Color> colors = {rgb(bloom[0]), rgb(bloom[1]), rgb(bloom[2])};
  if (look.shape == 0) {
    sketch.stamp(0, 0, {".aaa.", "aacab", ".abb.", "..0..", "3.0.2", ".101."}, mossShades, colors);
  } else if (look.shape == 1) {
    sketch.stamp(0, 0, {".a.", "aca", ".b.", ".0.", "10."}, mossShades, colors);
  } else {
    sketch.stamp(0, 0, {"aa...", "ab.aa", ".0.ab", ".0.0.", "..01."}, mossShades, colors);
  }
}

void paintTuft(Sketch& sketch, int shape) {
  if (shape == 0) {
    sketch.stamp(0, 0, {"...4...", "4..3..4", "3.12.3.", ".21212.", ".10101."}, mossShades);
  } else if (shape == 1) {
    sketch.stamp(0, 0, {".4...", ".3..4", "31.3.", "1212.", ".010."}, mossShades);
  } else {
    sketch.stamp(0, 0, {"..4....", "..3.4..", "4.2.3..", "3.1.2.4", ".2121.2", ".01010."}, mossShades);
  }
}

void paintMushroom(Sketch& sketch, const PropLook& look) {
  const auto lit = [&](uint32_t day, uint32_t night) { return look.isDark ? glowing(rgb(night)) : rgb(day); };
  const bool isRed = look.shape != 1;
  const std::initializer_list<Color> colors = {lit(isRed ? 0xd85048 : 0xc89050, 0x48b8c8),
                                               lit(isRed ? 0x983444 : 0x946040, 0x3078a8),
                                               lit(0xf0e4cc, 0xa8ecdc)};
  if (look.shape == 0) {
    sketch.stamp(0, 0, {"..###..", ".#caa#.", "#aaacb#", "#bbbbb#", ".##c##.", "..#4#.."}, woodShades,
                 colors);
  } else {
    sketch.stamp(0, 0, {".###....", "#caa#...", "#abb###.", ".#c##ca#", ".#4#.#4#"}, woodShades, colors);
  }
}

void paintReed(Sketch& sketch, int shape) {
  const std::initializer_list<Color> heads = {woodShades[2], woodShades[0]};
  if (shape == 0) {
    sketch.stamp(0, 0, {"..4....", "..3...4", "4.2..3.", "3.1..2.", ".21.31.", ".1012..", ".0010.."},
                 mossShades);
    return;
  }
  sketch.stamp(0, 0, {"4.1..0.", "3.1.30.", ".21.20.", ".20210.", ".1011..", "..000.."}, mossShades);
  sketch.stamp(0, -6, {"..4....", "..ab...", "..ab.4.", "..ab.ab", "..1..ab", "..1..0."}, mossShades, heads);
}

void paintLily(Sketch& sketch, int shape) {
  if (shape == 1) {
    sketch.stamp(0, 1, {".43.2", "33322", ".110."}, mossShades);
    return;
  }
  sketch.stamp(0, 1, {".4433..", "4333.22", "3332222", ".11100."}, mossShades);
  if (shape == 2)
    sketch.stamp(0, -1, {"a.a.a", "bacab", ".bbb."}, mossShades,
                 {rgb(0xf8dce4), rgb(0xe088b0), rgb(0xf8d860)});
}

// Flat facets round a ridge, as if chipped.
void paintStone(Sketch& sketch, Vec2 centre, Vec2 radii, bool isMossy, uint32_t seed) {
  Sketch part(24, 32);
  const double tilt = unitAt(0, 0, seed) - 0.5;
  Sketch::eachInEllipse(centre, radii, [&](int x, int y, double across, double down) {
    if (y > centre.y + 0.7 * radii.y || std::abs(across + 0.3 * tilt) - down > 1.25) return;
    const double brow = -0.1 - 0.45 * std::abs(across - 0.15) + 0.3 * tilt * across;
    const bool isTop = down < brow;
    int tone = across > 0.2 + 0.25 * down ? 1 : 2;
    if (isTop) tone = down > brow - 1.2 / radii.y && across < 0.3 ? 4 : 3;
    if (y + 1 > centre.y + 0.7 * radii.y) --tone;
    const bool hasMoss = isMossy && down + 0.5 * across < -0.75 + 0.6 * valueNoise(x / 2.0, y / 2.0, seed);
    part.set(x, y, hasMoss ? mossShades[tone - 1 + static_cast<int>(!isTop)] : stoneShades[tone]);
  });
  part.outline(stoneShades.ink());
  sketch.cover(part);
}

void paintCrystal(Sketch& sketch, const PropLook& look) {
  constexpr Shades quartz{{0x302850, 0x504480, 0x7060a4, 0x9484c0, 0xb8acd8, 0xdcd8ec}};
  const std::initializer_list<Color> vein = {look.isDark ? glowing(rgb(0xc0a0f8)) : quartz[4]};
  sketch.stamp(0, -1,
               {"...#...", "..#a#..", ".#a31#.", "#a3321#", "#3a210#", "#3a210#", "#3a210#", "#3a210#",
                "#23210#", "#2a110#", "#23110#", "#12100#"},
               quartz, vein);
  if (look.shape != 2)
    sketch.stamp(-4, 0, {".##...", "#a3#..", "#3a1#.", "#2a10#", ".#310#", ".#210#", "..###."}, quartz, vein);
  if (look.shape != 1)
    sketch.stamp(3, 0, {"...##.", "..#a1#", ".#a21#", "#3a10#", "#a210#", "#210#.", ".###.."}, quartz, vein);
  sketch.stamp(0, 1, {".###.", "#321#", "#####"}, stoneShades);
}

}  // namespace

Picture paintPlant(const PropLook& look) {
  Sketch sketch(10, 18);
  switch (look.kind) {
    case PropKind::Flower: paintFlower(sketch, look); break;
    case PropKind::Mushroom: paintMushroom(sketch, look); break;
    case PropKind::Reed: paintReed(sketch, look.shape); break;
    case PropKind::Lily: paintLily(sketch, look.shape); break;
    case PropKind::Fern:
      sketch.stamp(0, 0,
                   {".....4.....", ".43..32..3.", "3232.31.321", "0.0232132.0", ".33121121..", "320.0100.21",
                    "0...#0#...0"},
                   mossShades);
      break;
    default: paintTuft(sketch, look.shape);
  }
  sketch.lean(look.lean, look.kind == PropKind::Reed ? 6 : 3);
  return sketch.finish();
}

Picture paintLitter(const PropLook& look) {
  Sketch sketch(24, 32);
  const uint32_t seed = look.shape;
  if (look.kind == PropKind::Boulder) {
    paintStone(sketch, {-1, -6}, {9, 9.0 - look.shape}, look.shape != 1, seed);
    paintStone(sketch, {look.shape == 2 ? -6 : 6, -1.5}, {4, 3.6}, false, seed + 3);
  } else if (look.kind == PropKind::Rock) {
    paintStone(sketch, {0, -3}, {5.5 - look.shape * 0.7, 5.0 - look.shape * 0.6}, look.shape == 0, seed);
  } else if (look.kind == PropKind::Crystal) {
    paintCrystal(sketch, look);
  } else if (look.kind == PropKind::Stump) {
    sketch.stamp(0, 1,
                 {"...######...", "..#444443#..", ".#44322343#.", ".#34444432#.", ".#23333210#.",
                  ".#32121110#.", "#3221211110#", "#21#121#100#", ".##.###.###."},
                 woodShades);
  } else {
    sketch.stamp(0, 1,
                 {"......##..............", "..####32####aab#####..", ".#443#333aabbbb33332#.",
                  "#44244#2222b22122221#.", "#42324#2112222221111#.", "#44243#1111011111010#.",
                  ".#433#00000000000000#.", "..##################.."},
                 woodShades, {mossShades[3], mossShades[2]});
  }
  return sketch.finish();
}

Picture paintLantern(bool isLit) {
  Sketch sketch(8, 26);
  const Color flame = isLit ? glowing(rgb(0xffe8a0)) : rgb(0xd8d8b8);
  const Color glass = isLit ? glowing(rgb(0xf8a840)) : rgb(0x98a8a8);
  sketch.stamp(0, -10,
               {"...#...", "..#1#..", ".#210#.", "#21100#", ".#aab#.", ".#aab#.", ".#bbb#.", ".#####."},
               stoneShades, {flame, glass});
  sketch.stamp(0, -2, {"#1#", "#2#", "#3#", "#3#", "#2#", "#3#", "#2#", "#2#"}, woodShades);
  sketch.stamp(0, 1, {"#431#", "#321#", ".###."}, stoneShades);
  return sketch.finish();
}

}  // namespace recre::gardiens::pixel
