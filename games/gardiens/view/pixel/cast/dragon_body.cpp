// The dragon, which exists only in large.
#include <array>

#include "games/gardiens/view/pixel/cast/parts.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Grid trunk(R"(
..............bLLooo3...
.............BBLooo233..
..............LLooo234..
............bbLooo4444..
.............BLooo2234..
...........bLLoooo22334.
.......LLLLLLooooo44444.
.....LLHHLLLoooooo222334
...LLLHLLoooooooo2223334
..LLLLoooooooooo74444444
.LLoooomoooooooo22233334
.Looomoooomoooo222333344
LLooooooooooooo44444444.
Loooooomoooooo223333344.
ooooooooooooo223333344..
moooooooooom444444444...
mmmooooommm33333444.....
.dmmmmmmmd4444444.......
...ddddddd555...........
)");

// Shut, and breathing fire.
constexpr Grid heads(R"(
...LLLLLL......... ...LLLLLL.........
..LHHLLLLLo....... ..LHHLLLLLo...LLL.
.LHLLoDDoooo...... .LHLLoDDooooLLLo#o
.LLoooo*DDoo..LLL. .LLoooo*DDooLoooom
LLooooEEPEooLLLo#o LLooooEEPEoooommm.
LoooooEEPEoooooooo LoooooEEPEomrb.b..
Looooooooooooooomm Looooooooorrr.....
mooooo#ooommmmmmd. moooooooorrrr.....
.mmoooo##b##b##b.. .mmoooooorppr.....
..dmmm333333334... ..dmmm333rrppb.b..
...ddd4444444..... ...ddd4443333334..
.................. .........444444...
)");

// Up, level, down. The shoulder is at the right, on row 17.
constexpr Grid wings(R"(
..............b......... ........................ ........................
.......LLLLLLLLb........ ........................ ........................
...LLLLo6666oLLo........ ........................ ........................
LLLo666666oo6oLo........ ........................ ........................
.76666666o666o6Lo....... ........................ ........................
..77666oo666o66Lo....... ........................ ........................
...776o66666o66Lo....... ........................ ........................
...7oo66666o6666Lo...... ..............b......... ........................
..oo7766666o6666Lo...... .........LLLLLLb........ ........................
.o...77666o66666Lo...... .....LLLLo66oLLLo....... ........................
......7766o666666Lo..... ..LLLo6666oo6o66Lo...... ........................
.......77o6666666Lo..... LLo66666oo666o666Lo..... ........................
.......7o776666667Lo.... ..77666o66666o6666Lo.... ........................
.......o..77766667Lo.... ....7oo77666o666666Lo... ........................
......o.....7776677Lo... ...oo...7776o7766667Lo.. ........................
..............777777Lo.. ..........7o..7777777Lo. ..............b.........
................7777Loo. ...........o.....7777oom ............LLLbLLLLLLo.
..................77oom. ...................77om. ..........LLoLLooooooom.
........................ ........................ ........LLo6o6o6666677m.
........................ ........................ .......Lo66o66o666677...
........................ ........................ ......Lo66o666o66677....
........................ ........................ .....Lo666o666o6677.....
........................ ........................ .....L666o6666o777......
........................ ........................ ....Lo677o6677o7........
........................ ........................ ....L77.o777..o.........
........................ ........................ ....L7..o7....o.........
........................ ........................ ....o...o...............
)");

constexpr Grid tails(R"(
..2............... ..................
.223.............. ..................
22334............. 2233..............
.Lo............... 2334..............
.Lo............... 33Lo..............
.Loo.......b..bLLL 4.Loo......b..bLLL
.LLoo...b.LLLLLooo ...LLo..b.LLLLLooo
..LLooLLLLLooooooo ....LLLLLLLooooooo
..mooooooooooooomm .....moooooooooomm
...mmmooooommmmmdd ......mmooommmmmdd
.....ddddddddd.... ........dddddd....
)");

constexpr Grid hindLeg(R"(
.LLLo..
LHLooo.
Loooom.
oooomd.
.momd..
.omd...
.oomm..
.b.b.b.
)");

constexpr Grid foreLeg(R"(
Lo....
oooLo.
.mmomb
...b..
)");

}  // namespace

Anchors paintDragon(const Sitting& sitting) {
  Palette palette(sitting.look, sitting.look.belly.value_or(rgb(0xffd88a)));
  palette.set('E', sitting.look.eyes.value_or(rgb(0xfff05a))).glow("E*");
  Canvas& canvas = sitting.canvas;
  const int frame = sitting.isDazed() ? 2 : sitting.posture.frame;
  const int beat = std::array{0, 0, 1, 2, 2, 2, 1, 1}[frame];
  const int y = -4 - std::array{0, 0, 0, 1, 2, 2, 2, 1}[frame];
  const bool breathes = sitting.does(Action::Attack);
  const Spot chin = {sitting.does(Action::WindUp) ? 10 : 12, -19 - std::array{1, 0, 0, 0, 1, 2, 2, 2}[frame]};

  canvas.paint(tails[frame / 4], {-19, y - 1}, palette);
  canvas.paint(trunk, {0, y}, palette);
  canvas.dry();
  canvas.add(wings[beat], {-3, y - 6}, palette, Coat::Behind);
  canvas.add(hindLeg, {-5, y + 4}, palette);
  canvas.add(foreLeg, {7, y - 4}, palette);
  canvas.add(wings[beat], {-9, y - 2}, palette);
  canvas.add(heads[breathes ? 1 : 0], chin, palette, Coat::Over, sitting.eyeBrush());
  return {.top = {chin + Spot{-3, -12}, 4},
          .eyes = {chin + Spot{-1, -7}, 0},
          .neck = {{7, y - 12}, 4},
          .back = {{-3, y - 13}, 8},
          .hem = y + 3,
          .muzzle = chin + Spot{6, -5},
          .load = {-5, y - 10},
          .loadCoat = Coat::Over};
}

}  // namespace recre::gardiens::pixel
