// The four small animals: rodent, bat, turtle and mole.
#include <array>

#include "games/gardiens/view/pixel/cast/parts.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Grid rodentBody(R"(
..LLLLL....
.LHHLLLLoo.
LLLoooooooo
Loooooooooo
oooooooooom
mooommHHHLm
.mmmddLLLd.
)");

constexpr Grid rodentHead(R"(
.LLL........
LL33L..mm...
L333L.m44d..
L334oLLo4d..
.LooLHLLo...
..Looo*Eoo..
..ooooEEoLL3
..moooooLL44
...mmHHHW...
)");

constexpr Grid rodentTails(R"(
.22... ...... ...... ......
3..... 22.... ...... .22...
3..... ..3... ...... 3.....
.3.... ..3... 22.... 3.....
.3.... ..3... ..3... .33...
..3344 ...344 ...344 ...344
)");

// Gathered, pushing off, flying, landing.
constexpr Grid rodentLegs(R"(
...dd...dd.... ..ddd....dd... .ddd......dd.. ....dd..dd....
...333..33.... .33.......33.. 33.........333 .....33.33....
)");

constexpr Grid batBody(R"(
L..........o
LL........oo
L3L......o3m
L33LLLLLo34m
LLHHLLLoooom
LL**Eoo**Eom
Lo*PPoo*PPom
LoEPPooEPPmm
oooooooooomd
.moo#b##b#d.
..mmmbmmbd..
....D..D....
)");

// Up, level, down, folding. This is the front wing.
constexpr Grid batWings(R"(
....ob ...... ...... ......
..oodD ...... ...... ......
.odoDD ...... ...... ..ob..
.odoD. ..ob.. ...... .odDo.
odoDD. .odooo ...... ododD.
odDD.. odoDdD oo.... odDD.D
dD.... dDDD.D doob.. dD....
D..... D.D... Ddodo. D.....
...... ...... .DoDo. ......
...... ...... ..D.D. ......
...... ...... ....D. ......
)");

constexpr Grid turtleShell(R"(
....2....2......
...212..223.....
...2232223342...
..252211235234..
.2235222335334..
.23352333453344.
223555555555544.
2352335233452344
3353345334453445
bbbbbbbbbbBBBBBB
.BBbBBBbBBBBBBB.
)");

constexpr Grid turtleHead(R"(
..LLLL..
.LHLLoo.
.Lo###o.
.oo**Poo
.oo**Poo
Looooooo
oommm###
mdddddd.
)");

constexpr Grid turtleLegs(R"(
Lo.ddd....ddd... Lo.ddd....ddd... Lo.ddd....ddd... Lo.ddd....ddd...
...Lom....Lom... ..Lom......Lom.. ...Lom....Lom... ....Lom..Lom....
...oob....oob... ..oob........... ...oob....oob... .........oob....
)");

constexpr Grid moleBody(R"(
.....L.L......
....LLLLLo....
..LLHHLLLooo..
.LLHLLooooooo.
.LLLooPooooPo.
LLooooPooooPom
Loooooooooooom
Looooooooooomm
ooooooooooommd
moooooLLLLommd
mmoooLLLLLmmdd
.dmmmmLLLmddd.
..ddddddddd...
)");

constexpr Grid moleSnout(R"(
.......23.
LLLLLL2133
oooooo3334
mmmmmm.44.
.dWWd.....
)");

constexpr Grid molePaw(R"(
.223.
23334
33344
b.b.b
)");

constexpr Grid moleFeet(R"(
.334..334. 334....... .334..334. .......334
)");

constexpr Color pink = rgb(0xff9eae);

}  // namespace

Anchors paintRodent(const Sitting& sitting) {
  Palette palette(sitting.look, sitting.look.snout.value_or(pink));
  if (sitting.look.eyes) palette.glow("E");
  Canvas& canvas = sitting.canvas;
  const int stride = sitting.stride();
  const int y = -std::array{0, 1, 2, 1}[stride];
  const int nod = sitting.does(Action::Move) ? stride / 3 : sitting.breath();

  canvas.paint(rodentTails[sitting.posture.frame / 2], {-10, y - 4}, palette);
  canvas.paint(rodentLegs[stride], {-1, y}, palette);
  canvas.paint(rodentBody, {-2, y - 2}, palette);
  canvas.paint(rodentHead, {5, y - 4 + nod}, palette, sitting.eyeBrush());
  canvas.dry();
  return {.top = {{5, y - 10 + nod}, 3},
          .eyes = {{6, y - 7 + nod}, 0},
          .neck = {{3, y - 2}, 3},
          .back = {{-2, y - 8}, 4},
          .hem = y,
          .muzzle = {11, y - 6}};
}

Anchors paintBat(const Sitting& sitting) {
  Palette palette(sitting.look, rgb(0xffd0e0));
  palette.set('E', sitting.look.eyes.value_or(rgb(0xffffff))).glow("E*");
  Canvas& canvas = sitting.canvas;
  const int beat = sitting.isDazed() ? 2 : sitting.posture.frame / 2;
  const int y = -std::array{0, 1, 2, 1}[beat];

  canvas.add(batBody, {0, y}, palette, Coat::Over, sitting.eyeBrush());
  canvas.paint(batWings[beat], {9, y}, palette);
  canvas.paint(batWings[beat], {-9, y}, palette, {.mirrored = true});
  canvas.dry(Coat::Onto);
  return {.top = {{0, y - 9}, 4},
          .eyes = {{0, y - 5}, 3},
          .neck = {{0, y}, 4},
          .back = {{0, y - 8}, 4},
          .hem = y + 2,
          .muzzle = {2, y - 3}};
}

Anchors paintTurtle(const Sitting& sitting) {
  const Palette palette(sitting.look, sitting.look.shell.value_or(rgb(0x8a8478)));
  Canvas& canvas = sitting.canvas;
  const int sway = sitting.does(Action::Move) ? sitting.stride() % 2 : sitting.breath();
  const Spot chin = {(sitting.isDazed() ? 7 : 9) + sway, -3};

  canvas.paint(turtleLegs[sitting.stride()], {-3, 0}, palette);
  canvas.add(turtleHead, chin, palette, Coat::Over, sitting.eyeBrush());
  canvas.add(turtleShell, {-2, -3 - sway}, palette);
  return {.top = {chin + Spot{0, -8}, 3},
          .eyes = {chin + Spot{1, -4}, 0},
          .neck = {chin + Spot{-1, 2}, 3},
          .back = {{-2, -11 - sway}, 6},
          .muzzle = chin + Spot{4, -2}};
}

Anchors paintMole(const Sitting& sitting) {
  Palette palette(sitting.look, sitting.look.snout.value_or(pink));
  if (sitting.look.eyes) palette.set('P', *sitting.look.eyes);
  Canvas& canvas = sitting.canvas;
  const int stride = sitting.stride();
  const int sink = sitting.does(Action::Move) ? 1 - stride % 2 : sitting.breath();
  const int paddle = stride % 2 * (stride - 2);

  canvas.paint(moleFeet[stride], {0, 0}, palette);
  canvas.paint(moleBody, {0, sink - 2}, palette, sitting.eyeBrush());
  canvas.dry();
  canvas.add(molePaw, {8, -paddle}, palette, Coat::Behind);
  canvas.add(moleSnout, {8, sink - 4}, palette, Coat::Onto);
  canvas.add(molePaw, {-2, -1 + paddle}, palette);
  return {.top = {{0, sink - 14}, 4},
          .eyes = {{2, sink - 11}, 3},
          .neck = {{0, sink - 3}, 7},
          .back = {{-1, sink - 12}, 6},
          .muzzle = {12, sink - 6}};
}

}  // namespace recre::gardiens::pixel
