// The accessories that are worn or carried, and do nothing.
#include <array>

#include "games/gardiens/view/pixel/cast/parts.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Grid scarfBand(R"(
2122222223
3333333334
)");

constexpr Grid scarfEnds(R"(
...... 22.... ...... ......
22.... 3322.. ..222. ......
332222 4.3322 223332 ..2222
4.4333 ...433 344.43 223334
...... ...... ...... 344...
)");

constexpr Grid scarfKnot(R"(
4123
4234
.234
.444
.234
)");

// The front one of each pair.
constexpr Grid horn(R"(
....1.
....12
....23
...223
122234
23344.
.44...
)");

// Seen from the side.
constexpr Grid sweptHorn(R"(
1........
12.......
.1221....
.2322211.
..3333222
....44334
)");

constexpr Grid largeHorn(R"(
.....1...
.....12..
......12.
......123
......123
.....1233
...112234
11222334.
22333344.
344445...
)");

// A cape shows round the body: its collar above, its tail behind and its lining in front.
constexpr Grid collar(R"(
2222222222223
2333444443334
.33444444434.
.33444444434.
..344444444..
..444444444..
)");

constexpr Grid capeTails(R"(
.......233 .......233 .......233 .......233
......2233 ......2233 ......2233 ......2233
.....22334 ....222334 .....22334 .....22334
...2223334 ..22223334 ....223334 ....223334
..22333434 2222333434 ..22233434 ...2233434
2223334334 y333334334 2223334334 ..22334334
y333343344 y333443344 y333343344 .223343344
y333433345 .y34433345 y333433345 2233433345
.yy4333445 ..yy333445 .y34333445 y334333445
...yy33445 ....yy3445 ..yyy33445 .yyy333445
.....YYY55 ......YY55 .....YYY55 ....YYYY55
)");

constexpr Grid capeLining(R"(
555554..
555554..
5555543.
5555543.
55555433
5555544y
......y.
)");

constexpr Grid crown(R"(
1...12...2
22..22..33
2222323334
232pr32334
4444444445
)");

constexpr Grid largeCrown(R"(
......12......
1.....22.....2
22...2233...33
222.222333.334
212222pr333334
222233rr333344
34444444444445
)");

constexpr Grid youngOnes(R"(
...2... .......
..222.. ..222..
.21233. 2212333
22P3P33 23P3P34
23P3P34 3333344
.34444. .44444.
)");

constexpr Grid helmet(R"(
.....222233.....
...2211223333...
..221223333334..
..222333333344..
..233333333444..
2222333333334444
.44444444444455.
)");

constexpr Grid lamp(R"(
.YY.
YWyY
YyyY
.YY.
)");

constexpr Grid lens(R"(
.2223.
2Wggg3
2ggPg4
3ggPg4
.3444.
)");

}  // namespace

void paintScarf(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette palette(color, color);
  Canvas& canvas = sitting.canvas;
  const Span neck = anchors.neck;
  const int thicker = isLarge(sitting.look) ? 1 : 0;
  canvas.add(scarfEnds[sitting.posture.frame / 2], neck.left() + Spot{-3, 1}, palette, Coat::Behind);
  canvas.add(scarfBand, neck.centre, palette, Coat::Onto,
             {.wider = 2 * neck.halfWidth - scarfBand.width(), .taller = thicker});
  canvas.add(scarfKnot, neck.left() + Spot{2 + thicker, 3}, palette, Coat::Onto, {.taller = thicker});
}

void paintHorns(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette palette(color, color);
  Canvas& canvas = sitting.canvas;
  const bool large = isLarge(sitting.look);
  if (anchors.eyes.halfWidth == 0) {
    const Brush brush = {.wider = large ? 1 : -2};
    canvas.add(sweptHorn, anchors.top.left() + Spot{-2, 3}, palette, Coat::Onto, brush);
    canvas.add(sweptHorn, anchors.top.centre + Spot{-1, 0}, palette, Coat::Behind, brush);
    return;
  }
  const Grid& grid = large ? largeHorn : horn;
  const int out = grid.width() / 2 - 1;
  const int down = large ? 4 : 3;
  canvas.paint(grid, anchors.top.left() + Spot{-out, down}, palette, {.mirrored = true});
  canvas.add(grid, anchors.top.right() + Spot{out, down}, palette, Coat::Onto);
}

void paintCape(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette palette(color, color);
  Canvas& canvas = sitting.canvas;
  const Span back = anchors.back;
  const int drop = anchors.hem - back.centre.y - 2;
  const int flutter = sitting.isDazed() ? 0 : sitting.posture.frame / 2;
  if (!sitting.does(Action::Fallen))
    canvas.paint(collar, back.centre + Spot{0, 4}, palette,
                 {.wider = 2 * back.halfWidth + 8 - collar.width()});
  canvas.paint(capeLining, {back.centre.x + 2, anchors.hem}, palette,
               {.wider = 2 * back.halfWidth + 4 - capeLining.width(), .taller = drop - capeLining.height()});
  canvas.paint(capeTails[flutter], {back.left().x - 3, anchors.hem}, palette,
               {.taller = drop - capeTails.height()});
  canvas.dry(Coat::Behind);
}

void paintCrown(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette palette = Palette(color, color).set('p', rgb(0xff8c9c)).set('r', rgb(0xe02848)).glow("12");
  const bool roomy = isLarge(sitting.look) && anchors.top.halfWidth >= largeCrown.width() / 2;
  sitting.canvas.add(roomy ? largeCrown : crown, anchors.top.centre + Spot{0, 1}, palette);
}

void paintYoung(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette palette(color, color);
  const int spread = isLarge(sitting.look) ? 8 : 5;
  for (const int place : {0, -1, 1}) {
    const int bounce = (sitting.posture.frame + 3 * (place + 1)) / 4 % 2;
    const Spot seat = anchors.load + Spot{place * spread, place == 0 ? -2 : 1};
    sitting.canvas.add(youngOnes[bounce], seat, palette);
  }
}

void paintHelmet(const Sitting& sitting, Color color, Anchors& anchors) {
  const Palette palette = Palette(color, color).glow("Wy");
  const Spot brim = anchors.top.centre + Spot{0, 2};
  const int wider = 2 * anchors.top.halfWidth + 4 - helmet.width();
  sitting.canvas.add(helmet, brim, palette, Coat::Onto, {.wider = wider});
  sitting.canvas.add(lamp, brim + Spot{anchors.top.halfWidth / 2, -1}, palette, Coat::Onto);
  anchors.top.centre.y -= helmet.height() - 2;
}

void paintGoggles(const Sitting& sitting, Color color, Anchors& anchors) {
  Palette palette(color, color);
  palette.set('g', rgb(0xc4f0ff)).set('o', rgb(0xc4f0ff)).glow("Wg");
  for (const Spot eye : {anchors.eyes.left(), anchors.eyes.right()}) {
    sitting.canvas.paint(lens, eye + Spot{0, 2}, palette, sitting.eyeBrush());
  }
  sitting.canvas.dry(Coat::Onto);
}

}  // namespace recre::gardiens::pixel
