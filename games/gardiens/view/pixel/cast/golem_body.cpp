// A walking boulder, mossy or cracked with lava, and its large version.
#include <array>

#include "games/gardiens/view/pixel/cast/parts.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Grid boulder(R"(
....2.........
..22122233....
.21223333334..
.23343L434Loo.
L34LLHLL4LLoom
L4LLLLLLLoooom
LLLoDDDooDDDom
LooodEEDDEEdom
LxoooEEooEEomd
ooxooooooooomd
oXxoomDDDDmmmd
moooooLLLomxdd
mmmmmmmmmmXxd.
.ddddddddddd..
)");

constexpr Grid fist(R"(
.23..
L34o.
Loom.
.mdd.
LHLoo
Loomm
oommd
.mdd.
)");

constexpr Grid foot(R"(
.ddd.
Loomd
oomdd
)");

constexpr Grid golemTorso(R"(
.......LLLLLLLLLLLLLoo........
....LLLHHHLLLLLLLLLLoooooo....
..LLLHHLLLLLLLLLLLoooooooooo..
.LLHHLLLLLooooooooooooooooomm.
LLLLLLLooooooooooooooooooooomm
LLLLxoooooooooooooooooooooommm
LLLooxooooooooooooooooooooommd
LLoooxxooooooooooooooooooxommd
LLooooXxooooooooooooooooxxommd
LoooooxXxooooooooooooooxXmmmdd
LooooxDDxxooooooooooooxXDmmmdd
mooxxDLLLDxxoooooooxxxxDLommdd
mmxDDLLoooDxxxxxxxxxDDDLoommdd
.mDLLLoooooDxXXXXxDLLoooommdd.
.mLLooooooomxXXXXxDLooooommdd.
.mooooooooommxXXxDLooooommmdd.
..mooooooommmdxxDLooooommmdd..
..dmmoommmmmddxDLooommmmmddd..
...dmmmmmddddxxDmmmmmmddddd...
....DDDDDDxxxDDxxDDDDDDDDD....
.....mLooooDmmmmDxooommdd.....
.....mmoommmmmmmmDmmmmddd.....
......dddddddddddddddddd......
)");

constexpr Grid largeHead(R"(
...LLLLLLLLoo...
.LLHHHLLLxLoooo.
LLHLLLLLxLoooomm
LLLooooooxoooomm
LDDDDooooooDDDDd
LoD*EDDooDD*EDmd
LoDEEEDooDEEEDmd
ooomDDoooomDDmmd
moooooooooooommd
mooDxbxxxxbxDmdd
.moDxXXXXXXxDmd.
.mmoLLLLLoommdd.
..dddddddddddd..
)");

constexpr Grid largeArm(R"(
...2.2......
..21223.3...
.2122333334.
223343L4344o
L34L4LLL4oom
LL4LLLoooomm
LLLoooooommd
Looooooommdd
.mmoommmmdd.
..DDxxXxDD..
..LLoooomd..
..Loooommd..
..mooommdd..
.LDDxXxxDDo.
LLHHLLLLooom
LHLLoooooomm
LLooooxooomd
LoooooxXommd
LooooooxmmdD
ooDooDomDmdD
moDomDmmDddD
.dDddDddDdD.
)");

constexpr Grid largeLeg(R"(
..DDDDDD..
..Loomdd..
..Loommd..
..ooxmmd..
.LLooxmdd.
LHLooommdd
LooDomDmdd
mmmDmdDddD
)");

Palette golemPalette(const Look& look) {
  Palette palette(look, look.moss.value_or(look.lava.value_or(rgb(0x6cb43c))));
  palette.set('E', look.eyes.value_or(rgb(0xffe45a))).glow("E*");
  if (!look.lava) return palette;
  palette.set('x', *look.lava).set('X', rampOf(*look.lava).light).glow("xX");
  return look.moss ? palette : palette.glow("1234");
}

struct Gait {
  int sink;
  int swing;  // -1 with the rear foot lifted, 1 with the front one.
};

Gait gaitOf(const Sitting& sitting) {
  if (!sitting.does(Action::Move)) return {sitting.isDazed() ? 1 : sitting.breath(), 0};
  return {1 - sitting.stride() % 2, std::array{0, -1, 0, 1}[sitting.stride()]};
}

Anchors paintLargeGolem(const Sitting& sitting, const Palette& palette) {
  Canvas& canvas = sitting.canvas;
  const auto [sink, swing] = gaitOf(sitting);
  canvas.paint(largeLeg, {-6 - swing, swing < 0 ? -3 : 0}, palette);
  canvas.paint(largeLeg, {7 + swing, swing > 0 ? -3 : 0}, palette);
  canvas.dry();
  canvas.add(largeArm, {17 - swing, sink - 8 + swing}, palette);
  canvas.add(golemTorso, {0, sink - 8}, palette);
  canvas.add(largeArm, {-16 + swing, sink - 7 - swing}, palette);
  const Spot chin = {3, 2 * sink - 24};
  canvas.add(largeHead, chin, palette, Coat::Over, sitting.eyeBrush());
  return {.top = {chin + Spot{0, -13}, 7},
          .eyes = {chin + Spot{0, -7}, 4},
          .neck = {chin + Spot{0, 2}, 8},
          .back = {{0, sink - 31}, 17},
          .muzzle = chin + Spot{2, -3},
          .load = {-12, sink - 28}};
}

}  // namespace

Anchors paintGolem(const Sitting& sitting) {
  const Palette palette = golemPalette(sitting.look);
  if (isLarge(sitting.look)) return paintLargeGolem(sitting, palette);

  Canvas& canvas = sitting.canvas;
  const auto [sink, swing] = gaitOf(sitting);
  canvas.paint(foot, {-3 - swing, swing < 0 ? -1 : 0}, palette);
  canvas.paint(foot, {3 + swing, swing > 0 ? -1 : 0}, palette);
  canvas.dry();
  canvas.add(fist, {9, sink - 4 + swing}, palette);
  canvas.add(boulder, {0, sink - 4}, palette, Coat::Over, sitting.eyeBrush());
  canvas.add(fist, {-8, sink - 3 - swing}, palette);
  return {.top = {{0, sink - 17}, 5},
          .eyes = {{1, sink - 10}, 3},
          .neck = {{0, sink - 4}, 7},
          .back = {{0, sink - 15}, 7},
          .muzzle = {4, sink - 7}};
}

}  // namespace recre::gardiens::pixel
