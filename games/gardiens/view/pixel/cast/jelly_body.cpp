// A jelly that hops, and its large version.
#include <array>

#include "games/gardiens/view/pixel/cast/parts.hpp"

namespace recre::gardiens::pixel {
namespace {

// At rest, squashed, stretched.
constexpr Grid shapes(R"(
................ ................ ......LL........
................ ................ .......LLo......
.....LL......... ................ ......LLLoo.....
......LLo....... ................ ....LLHLLooo....
.....LLLLoo..... ................ ...LHWHLooooo...
...LLHHLLoooo... ......LLo....... ...LHHLoooooo...
..LHWHLooooooo.. ....LLLLLLoo.... ..LLLoooooooom..
..LHHLooooooom.. ..LLHWHLLooooo.. ..LLooooooooom..
.LLLooooooooomm. .LLHHLLoooooooo. ..Loooooooooom..
.Looooooooooomm. LLLoooooooooooom ..Loooooooooom..
.Looooooooooomd. Looooooooooooomm ..ooooooooooom..
.ooooooooooommd. ooooooooooooommd ..moooooooommd..
.mmoooooooommLd. mmmoooooooommmLd ...mmoooommLd...
..ddmmmmmmmddd.. .dddmmmmmmmmddd. ....ddmmmddd....
)");

constexpr Grid face(R"(
.*P..*P.
.PP..PP.
.PP..PP.
........
.#b###..
)");

constexpr Grid largeShape(R"(
.........LLLLLLLo.........
......LLLLHHLLLLoooo......
....LLLHHHHLLLLooooooo....
...LLHWWHLLLooooooooooo...
..LLHWWHLooooooooooooooo..
..LLHHHLooooooooooooooom..
.LLLHLLooooooooooooooooom.
.LLLLooooooooooooooooooom.
.LHLoooooooooooooooooooom.
LLLooooooooooooooooooooomm
LLoooooooooooooooooooooomm
LoooLooooooooooooooooooomm
LooLoLooooooooooooooooommd
ooooLoooooooooooooooooommd
oooooooooooooooooooooommLd
mooooooLoooooooooooommmLLd
mmmoooooooooooooommmmLLLdd
.dmmmmmmmmmmmmmmmmmmmmddd.
..dddddd..dddddddd..dddd..
)");

constexpr Grid largeFace(R"(
#.PP.....PP.#.
.P*PP...P*PP..
.PPPP...PPPP..
.PPPP...PPPP..
..PP.....PP...
ppp.......ppp.
....#b###.....
.....rpr......
)");

// By frame of a hop, which lands on frame 0.
constexpr std::array<int, loopFrames> hopShapes = {1, 1, 2, 2, 0, 0, 2, 0};
constexpr std::array<int, loopFrames> largeHopStretch = {-2, -1, 1, 2, 1, 0, 1, -1};

int shapeOf(const Sitting& sitting) {
  if (sitting.does(Action::Move)) return hopShapes[sitting.posture.frame];
  return sitting.isDazed() ? 1 : sitting.breath();
}

Anchors paintLargeJelly(const Sitting& sitting, const Palette& palette) {
  const int stretch = sitting.does(Action::Move) ? largeHopStretch[sitting.posture.frame] : -shapeOf(sitting);
  const Brush brush = {.wider = stretch < 0 ? 2 : stretch / 2 * -2, .taller = stretch};
  const int top = -largeShape.height() - stretch;
  const Spot chin = {3, -4 - stretch / 2};
  sitting.canvas.paint(largeShape, {0, 0}, palette, brush);
  sitting.canvas.add(largeFace, chin, palette, Coat::Over, sitting.eyeBrush());
  return {.top = {{0, top}, 7},
          .eyes = {chin + Spot{0, -5}, 4},
          .neck = {{0, -1}, 13},
          .back = {{0, top + 2}, 10},
          .muzzle = chin};
}

}  // namespace

Anchors paintJelly(const Sitting& sitting) {
  const Palette palette(sitting.look, sitting.look.skin);
  if (isLarge(sitting.look)) return paintLargeJelly(sitting, palette);

  const int shape = shapeOf(sitting);
  const int rise = std::array{0, -1, 2}[shape];
  const Spot chin = {2, -2 - rise};
  sitting.canvas.paint(shapes[shape], {0, 0}, palette);
  sitting.canvas.add(face, chin, palette, Coat::Over, sitting.eyeBrush());
  return {.top = {{0, -10 - rise}, 4},
          .eyes = {chin + Spot{0, -3}, 3},
          .neck = {{0, -rise / 2}, 7 - rise / 2},
          .back = {{0, -8 - rise}, 6},
          .muzzle = chin};
}

}  // namespace recre::gardiens::pixel
