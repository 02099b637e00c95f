// The mascot: a box with bar eyes, two arms and four legs.
#include <algorithm>
#include <cmath>

#include "games/gardiens/view/pixel/cast/parts.hpp"
#include "games/gardiens/view/temper.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Grid torso(R"(
.LLLLLLLLLLLL.
LHHHLLLLLLLLLo
LHLoooooooooom
LLooooooooooom
Loooooooooooom
Loooooooooooom
Loooooooooooom
Loooooooooooom
Loooooooooooom
ooooooooooommd
mmmmmmmmmmmmdd
.dddddddddddd.
)");

// Calm, fierce, happy, dazed.
constexpr Grid faces(R"(
.*E...*E.. ##.....##. .......... ..........
.EE...EE.. .E#...#E.. .##...##.. #.#...#.#.
.EE...EE.. .*E...*E.. #..#.#..#. .#.....#..
.EE...EE.. .EE...EE.. .......... #.#...#.#.
pp.....pp. ...rrr.... pp.rrr.pp. ..........
.......... ...rrr.... ...rpr.... ...d#d....
)");

// Laid over the calm face: smiling, gentle, gruff, grinning, whistling.
constexpr Grid tempers(R"(
.......... .......... ##.....##. .......... ..........
.......... .oo...oo.. .###.###.. .......... ..........
.......... #*E...*E#. .......... .......... ..........
.......... .......... .......... .......... ..........
.......... .......... .......... .......... ..........
...#.#.... ...r.r.... oo.....oo. ...###.... ....rr....
....#..... ....r..... ..W###W... ...rpr.... ....rr....
)");

// Down, up, thrust forward. This is the front arm.
constexpr Grid arms(R"(
.... .LL. ....
.... .Lo. ....
.... .om. ....
.... oom. oLLL
oL.. md.. ooom
om.. .... mmdd
md.. .... ....
)");

constexpr Grid legs(R"(
DD.DD..DD.DD DD.DD..DD.DD DD.DD..DD.DD DD.DD..DD.DD
om.md..om.md om.....om... om.md..om.md ...md.....md
)");

constexpr Grid largeTorso(R"(
..LLLLLLLLLLLLLLLL..
.LHHHHLLLLLLLLLLLLo.
LHHLLLLLLLLLLLLLLoom
LHLoooooooooooooooom
LLooooooooooooooooom
Looooooooooooooooomm
Looooooooooooooooomm
Looooooooooooooooomm
Looooooooooooooooomm
Looooooooooooooooomm
Looooooooooooooooomm
Looooooooooooooooomm
Looooooooooooooooomm
oooooooooooooooommmd
moooooooooooooommmdd
mmmmmmmmmmmmmmmmmddd
.dddddddddddddddddd.
)");

constexpr Grid largeFaces(R"(
.............. ##.........##. .............. ..............
..EE.....EE... .###.....###.. .............. ..............
.E*EE...E*EE.. .EE##...##EE.. ..##.....##... .#..#...#..#..
.EEEE...EEEE.. .E*EE...E*EE.. .#..#...#..#.. ..##.....##...
.EEEE...EEEE.. .EEEE...EEEE.. .#..#...#..#.. ..##.....##...
..EE.....EE... ..EE.....EE... .............. .#..#...#..#..
pp..#...#..pp. .....rrr...... pp..rrrrr..pp. ..............
.....###...... ....rrprr..... .....rpr...... ....d###d.....
)");

constexpr Grid largeArms(R"(
...... .LLLL. ......
...... .LHLo. ......
...... .Loom. ......
...... .oomd. ......
...... .omd.. ......
...... oomd.. ......
oLL... mmd... ......
ooom.. ...... oLL...
mLLLo. ...... moom..
.LHom. ...... .mLLLo
.oomm. ...... ..LHom
.mmdd. ...... ..oomm
...... ...... ..mmdd
)");

constexpr Grid largeLegs(R"(
DDD.DDD..DDD.DDD DDD.DDD..DDD.DDD DDD.DDD..DDD.DDD DDD.DDD..DDD.DDD
omd.mdd..omd.mdd omd.mdd..omd.mdd omd.mdd..omd.mdd omd.mdd..omd.mdd
Lom.omd..Lom.omd Lom......Lom.... Lom.omd..Lom.omd ....omd......omd
)");

struct Drawings {
  Grid torso;
  Grid faces;
  Grid arms;
  Grid legs;
  int chin;  // From the top of the head to the bottom of the face.
};

int faceOf(Action action) {
  switch (action) {
    case Action::WindUp:
    case Action::Attack: return 1;
    case Action::Cheer: return 2;
    case Action::Stunned:
    case Action::Fallen: return 3;
    default: return 0;
  }
}

// How many rows the torso gains.
int stretchOf(const Sitting& sitting) {
  switch (sitting.posture.action) {
    case Action::Idle: return -sitting.breath();
    case Action::Move: return sitting.stride() % 2;
    case Action::WindUp: return 1;
    case Action::Attack: return isLarge(sitting.look) ? -3 : -1;
    case Action::Cheer: return 1 - sitting.posture.frame / 2 % 2;
    case Action::Stunned: return -2;
    case Action::Fallen: return isLarge(sitting.look) ? -7 : -3;
  }
  return 0;
}

void paintArms(const Sitting& sitting, const Grid& grid, Span hips, const Palette& palette) {
  const bool large = isLarge(sitting.look);
  const bool raised = sitting.does(Action::Cheer) || (large && sitting.does(Action::WindUp));
  const int front = raised ? 1 : sitting.does(Action::Attack) ? 2 : 0;
  const int rear = large || raised ? front : 0;
  const int swing = sitting.stride() % 2 * (sitting.stride() - 2);
  const int lift = (large ? 1 : 3) + (raised ? (large ? 6 : 2) : 0) - (sitting.isDazed() ? 1 : 0);
  const int out = grid.width() / 2;
  sitting.canvas.paint(grid[front], hips.right() + Spot{out, swing - lift}, palette);
  sitting.canvas.paint(grid[rear], hips.left() + Spot{-out, -swing - lift}, palette, {.mirrored = true});
}

}  // namespace

Anchors paintGuardian(const Sitting& sitting) {
  const bool large = isLarge(sitting.look);
  const Drawings drawings = large ? Drawings{largeTorso, largeFaces, largeArms, largeLegs, 11}
                                  : Drawings{torso, faces, arms, legs, 9};
  const Palette palette(sitting.look, sitting.look.skin);
  Canvas& canvas = sitting.canvas;

  // A guardian grows by whole rows: a small one by one for each tenth of its size.
  const int growth = large ? 2 : std::clamp(static_cast<int>(std::lround(10 * sitting.look.size)) - 10, 0, 2);
  const Brush brush = {.wider = growth / 2 * 2, .taller = growth + stretchOf(sitting)};
  const bool stands = !sitting.does(Action::Fallen);
  const Span hips = {{0, stands ? -drawings.legs.height() : 0}, (drawings.torso.width() + brush.wider) / 2};
  const int top = hips.centre.y - drawings.torso.height() - brush.taller;
  const Spot chin = {large ? 2 : 1, top + drawings.chin + growth / 2 - (stands ? 0 : 2)};

  if (stands) canvas.paint(drawings.legs[sitting.stride()], {0, 0}, palette, {.wider = brush.wider});
  canvas.paint(drawings.torso, hips.centre, palette, brush);
  paintArms(sitting, drawings.arms, hips, palette);
  const int face = faceOf(sitting.posture.action);
  canvas.paint(drawings.faces[face], chin, palette, {.eyesShut = sitting.posture.blinks});
  if (face == 0 && !large) canvas.paint(tempers[static_cast<int>(temperOf(sitting.look))], chin, palette);
  canvas.dry();

  return {.top = {{0, top}, hips.halfWidth},
          .eyes = {{chin.x - 1, chin.y - 4}, large ? 4 : 3},
          .neck = {{0, chin.y + (large ? 4 : 2)}, hips.halfWidth},
          .back = {{0, top + 2}, hips.halfWidth},
          .hem = 0,
          .muzzle = {hips.halfWidth + 3, chin.y - 1}};
}

}  // namespace recre::gardiens::pixel
