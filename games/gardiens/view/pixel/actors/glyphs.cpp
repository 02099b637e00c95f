#include "games/gardiens/view/pixel/actors/glyphs.hpp"

#include <algorithm>
#include <array>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/acting/motion.hpp"
#include "games/gardiens/view/pixel/cast/canvas.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Grid sparkles(R"(
......... ......... ......... ....3....
......... ......... ......... ....2....
......... ......... ....3.... ....2....
......... ....3.... ....1.... ...212...
....2.... ...3W3... ..31W13.. 3221W1223
......... ....3.... ....1.... ...212...
......... ......... ....3.... ....2....
......... ......... ......... ....2....
......... ......... ......... ....3....
)");

constexpr Grid hits(R"(
........... .....2..... 3....3....3
........... .2...W...2. .2...2...2.
.....W..... ..W..W..W.. ...........
...W.W.W... ...W...W... ...........
....WWW.... ........... ...........
..WWWWWWW.. 2WW.....WW2 32.......23
....WWW.... ........... ...........
...W.W.W... ...W...W... ...........
.....W..... ..W..W..W.. ...........
........... .2...W...2. .2...2...2.
........... .....2..... 3....3....3
)");

constexpr Grid coins(R"(
.223. ..2.. ..1.. ..3..
21334 .213. ..2.. .324.
23434 .234. ..3.. .324.
33434 .334. ..3.. .334.
.344. ..4.. ..4.. ..4..
)");

constexpr Grid stars(R"(
..1.. .....
22123 ..1..
.223. .213.
.3.4. ..3..
)");

constexpr Grid shards(R"(
......... ......... ....2.... ......... ....W....
......... .22...... ....23... .......W. ....W....
......... .3212.... ...213... ....43W1. ...1W3...
...2211.. ..32112.. ...2134.. ...3321.. ...1123..
2221111WW ..33211.. ...1134.. ..33211.. ...1134..
.333223.. ...3321.. ...1123.. ..32112.. ...2134..
....44... ....43W1. ...1W3... .3212.... ...213...
......... .......W. ....W.... .22...... ....23...
......... ......... ....W.... ......... ....2....
)");

constexpr Grid snowflakes(R"(
..1.. 2...2
.212. .1.1.
11W11 ..W..
.212. .1.1.
..1.. 2...2
)");

constexpr Grid chips(R"(
23. .2. .23 22.
34. 234 344 .34
)");

constexpr Grid rocks(R"(
..222.. .2223.. ..223.. ..2223.
.21123. 211233. .211233 .212333
2123334 2123434 2124333 2123334
2233434 2333334 2333334 2343334
2333344 .343344 3333444 333344.
.33444. .33444. .34444. .3444..
..444.. ...44.. ..44... ..44...
)");

constexpr Grid meteor(R"(
.....2223.....
...22112333...
..2211223y334.
.221233443y444
.222334543Y444
2233333333yY44
2333y33334Y4Y4
2333Yy33444444
33333Y33445445
.3443Y34455455
.y45444444555.
..yY4444Y555..
....yYYY55....
)");

constexpr Grid whirlwinds(R"(
...WW33WWW24... ...331133322... ...11WW11142... ...WWWWWWW44...
.WW44444444422. .WW44444444444. .3344444444444. .1144444444422.
33113333333WW44 11WW33333333W22 WWWW33333331322 WW333333333W144
.WWWWWWWWWW144. .333333WWWWW44. .1111113333W22. .WWWWWW1111322.
..11WW1111322.. ..WWWWWWWW144.. ..WW33WWWWW44.. ..33113333W22..
...333333WWW24. ...11111133322. ..WWWWWW11142.. .WWWWWWWWW44...
....WWWWWWW44.. ...WW33WWW24... ..331133322.... ...11WW11142...
.....1111142... ....WWWWW44.... ...WWWWW24..... .....3333322...
....WW33W22.... ...3311322..... ....11WW144.... .....WWWWW44...
.....WWW44..... ....WWW22...... ......33322.... ......11144....
....33142...... .....11W44..... ......WWW24.... .....WW322.....
.....W22....... .......342..... .......144..... ......W24......
......44....... .......22...... ......22....... .....44........
)");

constexpr Grid mounds(R"(
.....212...... ......212.....
...2212334.23. .23.22123342..
..223343334334 ..2233343334..
.21233333233.. .2123233333423
22333423334444 23333334233444
.344444444454. .344444445444.
)");

constexpr Grid shield(R"(
11234
1W234
12234
.234.
..4..
)");

constexpr Grid arrows(R"(
....2.... ...223... ....2....
....22... ...233... ...223...
....232.. ...233... ..22333..
22222332. ...233... .2233333.
233333333 222233334 234333444
44443334. .2333334. ...334...
....334.. ..23334.. ...334...
....34... ...334... ...334...
....4.... ....4.... ...444...
)");

struct GlyphDrawing {
  Grid grid;
  Coat coat = Coat::Over;
  bool stands = false;
};

// In the order of `Glyph`.
constexpr std::array drawings = {
    GlyphDrawing{sparkles, Coat::Unlined},
    GlyphDrawing{hits, Coat::Unlined},
    GlyphDrawing{coins},
    GlyphDrawing{stars},
    GlyphDrawing{shards},
    GlyphDrawing{snowflakes, Coat::Unlined},
    GlyphDrawing{chips, Coat::Unlined},
    GlyphDrawing{rocks},
    GlyphDrawing{meteor},
    GlyphDrawing{whirlwinds, Coat::Over, true},
    GlyphDrawing{mounds, Coat::Over, true},
    GlyphDrawing{shield},
    GlyphDrawing{arrows},
};
static_assert(drawings.size() == indexOf(Glyph::Arrow) + 1);

uint64_t keyOf(Color color) { return color.r * 0x10000U + color.g * 0x100U + color.b; }

// `shade(point)` colours each pixel of a disc, given from (-1, -1) to (1, 1).
template <typename Shade>
Picture paintBall(int diameter, Shade shade) {
  Image image(diameter, diameter);
  const double radius = diameter / 2.0;
  for (int y = 0; y < diameter; ++y) {
    for (int x = 0; x < diameter; ++x) {
      const Vec2 point = (Vec2{x, y} + 0.5 - radius) / radius;
      if (dot(point, point) <= (diameter == 3 ? 0.8 : 1)) image.set(x, y, shade(point));
    }
  }
  return {image, diameter / 2, diameter / 2};
}

// A chunk with its corners chipped unevenly, and thicker towards its foot.
Color iceAt(int x, int y, int width, int height) {
  const int fromRight = width - 1 - x;
  const int fromBottom = height - 1 - y;
  const int top = std::min(x + 2 * y - width / 3, fromRight + y - width / 4);
  const int inside =
      std::min({top, x - (fromBottom > height / 2 ? 1 : 0), fromRight - (fromBottom > height / 3 ? 1 : 0),
                fromBottom, x + fromBottom - 1, fromRight + fromBottom - 1});
  if (inside < 0) return {};
  if (inside == 0 || y == 0) return rgb(0x3470c0);
  if (top <= 3 || y == 1 || x <= 2) return rgb(0xecfaff, 220);
  if (fromRight <= 3) return rgb(0x54acf4, 190);
  if (fromBottom <= 2 + (x / 3) % 2) return rgb(0xa4e4ff, 215);
  const int streak = x + y - width / 2;
  return streak == 1 || streak == 2 || streak == 5 ? rgb(0xffffff, 150) : rgb(0x70d0ff, 85);
}

}  // namespace

int framesOf(Glyph glyph) { return drawings[indexOf(glyph)].grid.frames(); }

Sprite glyphSprite(Stage& stage, Glyph glyph, int frame, Color color) {
  const GlyphDrawing& drawing = drawings[indexOf(glyph)];
  return stage.sprite(spriteKey("glyph", glyph, frame % framesOf(glyph), keyOf(color)), [&] {
    Canvas canvas;
    const Spot foot = {0, drawing.stands ? 0 : (drawing.grid.height() + 1) / 2};
    canvas.add(drawing.grid[frame], foot, Palette(color, color), drawing.coat);
    return canvas.finish();
  });
}

Sprite puffSprite(Stage& stage, int diameter, Color color) {
  return stage.sprite(spriteKey("puff", diameter, keyOf(color)), [&] {
    const Ramp ramp = rampOf(color);
    return paintBall(diameter, [&](Vec2 point) {
      if (isWithin(point, {-0.3, -0.35}, 0.5)) return ramp.light;
      return isWithin(point, {-0.2, -0.25}, 1) ? ramp.base : mix(ramp.base, ramp.dark, 0.7);
    });
  });
}

Sprite blobSprite(Stage& stage, int diameter, int shape) {
  const uint32_t seed = static_cast<uint32_t>(shape) % 4;
  return stage.sprite(spriteKey("blob", diameter, seed), [&] {
    return paintBall(diameter, [&](Vec2 point) {
      const double rag = diameter < 5 ? 0 : valueNoise(point.x * 2.6, point.y * 1.7, seed);
      return distance(point, {0, 0}) < 1.1 - 0.45 * rag ? white : Color{};
    });
  });
}

Sprite starburstSprite(Stage& stage, int diameter, Color color) {
  return stage.sprite(spriteKey("starburst", diameter, keyOf(color)), [&] {
    const Ramp ramp = rampOf(color);
    const int spikes = diameter < 16 ? 6 : 11;
    return paintBall(diameter, [&](Vec2 point) {
      const double round = (std::atan2(point.y, point.x) / fullTurn + 0.5) * spikes;
      const double tip = 1 - std::abs(2 * fractionOf(round) - 1);
      const double length = 0.35 + 0.35 * unitAt(static_cast<int>(round), 0, spikes);
      const double out = distance(point, {0, 0}) / (0.5 + length * tip);
      if (out > 1) return Color{};
      return out < 0.55 ? white : out < 0.78 ? ramp.light : ramp.base;
    });
  });
}

Sprite shadeSprite(Stage& stage, int radius) {
  return stage.sprite(spriteKey("shade", radius), [&] {
    return paintBall(2 * radius, [](Vec2 point) {
      return isWithin({point.x, 2 * point.y}, {}, 1) ? white : Color{};
    });
  });
}

Sprite iceBlockSprite(Stage& stage, int width, int height) {
  return stage.sprite(spriteKey("ice block", width, height), [&] {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) image.set(x, y, iceAt(x, y, width, height));
    }
    return Picture{image, width / 2, height - 2};
  });
}

Sprite stainSprite(Stage& stage, int radius) {
  return stage.sprite(spriteKey("stain", radius), [&] {
    return paintBall(2 * radius, [&](Vec2 point) {
      const Vec2 flattened = {point.x, point.y * 1.35};
      const double rag = valueNoise(point.x * radius / 2.5, point.y * radius / 1.8, radius);
      const double out = distance(flattened, {0, 0}) + 0.5 * rag;
      if (out > 1.1) return Color{};
      return rgb(0xffffff, out > 0.8 ? 150 : 255);
    });
  });
}

}  // namespace recre::gardiens::pixel
