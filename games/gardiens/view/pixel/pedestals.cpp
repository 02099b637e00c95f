#include "games/gardiens/view/pixel/pedestals.hpp"

#include <numbers>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/acting/guardians.hpp"
#include "games/gardiens/view/pixel/scenery/sketch.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Shades goldShades{{0x583020, 0x985020, 0xd08428, 0xf0b438, 0xfcd85c, 0xfff4b8}};
constexpr Shades slabShades{{0x302c40, 0x5c5470, 0x847c8c, 0xaca4a0, 0xccc4b0, 0xe4dcc4}};

enum class Stone { Asleep, Plain, Pointed };

// A ring of eight wedges round a sunken slab. Both coordinates go from -1 to 1.
Color topOf(Stone stone, double across, double down) {
  const double out = std::hypot(across, down);
  const int facesTheLight = static_cast<int>(across + down < 0.25);
  if (out <= 0.5) return slabShades[3];
  if (out < 0.66)
    return stone == Stone::Pointed ? glowing(goldShades[3 - facesTheLight]) : slabShades[2 - facesTheLight];
  const double wedge = 8 * (std::atan2(down, across) / (2 * std::numbers::pi) + 1) + 0.5;
  return slabShades[std::fmod(wedge, 1) < 0.17 ? 2 : 3 + facesTheLight];
}

Color overgrown(Color stone, int x, int y) {
  const double moss = valueNoise(x / 3.0, y / 2.0, 6);
  return moss > 0.55 ? mossShades[moss > 0.7 ? 3 : 2] : mix(stone, mossShades[1], 0.3);
}

Picture paintStone(Stone stone) {
  Sketch sketch(16, 16, 12);
  const int height = stone == Stone::Asleep ? 0 : 4;
  const Vec2 radii{10, 6.4};
  Sketch::eachInEllipse({0, 1}, radii, [&](int x, int y, double across, double) {
    const bool isJoint = x == -7 || x == -2 || x == 4 || x == 8;
    const int tone = (across < -0.2 ? 2 : 1) - static_cast<int>(isJoint || across > 0.7);
    sketch.box(x, y - height, 1, height + 1, slabShades[tone]);
    if (unitAt(x / 2, 0, 2) < 0.3) sketch.set(x, y, mossShades[tone]);
  });
  Sketch::eachInEllipse({0, 1 - height}, radii, [&](int x, int y, double across, double down) {
    const Color top = topOf(stone, across, down);
    sketch.set(x, y, stone == Stone::Asleep ? overgrown(top, x, y) : top);
  });
  sketch.outline(stone == Stone::Asleep ? mossShades[0] : slabShades.ink());
  if (stone == Stone::Pointed) sketch.outline(glowing(goldShades[4]));
  return sketch.finish();
}

Picture paintPlus() {
  Sketch sketch(8, 14);
  sketch.stamp(
      0, -1, {"...43...", "...43...", "...43...", "44443332", "32233221", "...32...", "...32...", "...21..."},
      goldShades);
  sketch.outline(goldShades.ink());
  return sketch.finish();
}

void putRising(Stage& stage, Vec2 at, double rise) {
  const double wave = 1 - (1 - rise) * (1 - rise);
  stage.ring(at, Vec2{11, 7} * (1 + 1.4 * wave), 2,
             {.color = goldShades[4], .layer = Layer::Marks, .fade = rise, .glow = 1});
  constexpr int sparks = 12;
  for (int spark = 0; spark < sparks; ++spark) {
    const double angle = 2 * std::numbers::pi * spark / sparks;
    const Vec2 place{11 * std::cos(angle), 6 * std::sin(angle) - wave * (14 + 20 * unitAt(spark, 0, 1))};
    stage.box(at + place, 1, 4, {.color = goldShades[3 + spark % 2], .fade = rise * rise, .glow = 1});
  }
}

void putPedestal(Stage& stage, const Frame& frame, PedestalId pedestal) {
  const auto stoneOf = [&](Stone stone) {
    return stage.sprite(spriteKey("pedestal", stone), [&] { return paintStone(stone); });
  };
  const Vec2 at = toPixels(frame.game.setup->pedestals[indexOf(pedestal)]);
  const double rise = riseOf(frame, pedestal);
  if (rise < 1) stage.put(stoneOf(Stone::Asleep), {.at = at, .layer = Layer::Ground});
  if (rise == 0) return;
  if (rise < 1) putRising(stage, at, rise);

  const bool pointed = isPointed(frame, pedestal);
  const Sprite stone = stoneOf(pointed ? Stone::Pointed : Stone::Plain);
  stage.put(stone, {.at = at + Vec2{(1 - rise) * std::sin(rise * 60), 0},
                    .lift = -3 * (1 - rise),
                    .layer = Layer::Marks,
                    .fade = 1 - 3 * rise,
                    .glow = 0.3});
  stage.putFlatShadow(stone, at + 3.0 * stage.shadowSlant());

  if (!isInviting(frame, pedestal)) return;
  const double bob = std::sin(frame.viewSeconds * (pointed ? 7 : 2.6) + at.x * 0.05);
  stage.disc(at - Vec2{0, 3}, {3.2 - 0.6 * bob, 1.6}, {.color = rgb(0x342c44, 70), .layer = Layer::Marks});
  stage.put(stage.sprite(spriteKey("plus"), paintPlus), {.at = at,
                                                         .lift = (pointed ? 8 : 6) + 1.4 * bob,
                                                         .flash = rgb(0xfff4b8, pointed ? 70 : 0),
                                                         .fade = 1 - rise,
                                                         .glow = 0.85});
}

}  // namespace

void putPedestals(Stage& stage, const Frame& frame) {
  for (size_t index = 0; index < frame.game.setup->pedestals.size(); ++index) {
    const auto pedestal = static_cast<PedestalId>(index);
    if (!isStoneHidden(frame, pedestal)) putPedestal(stage, frame, pedestal);
  }
}

}  // namespace recre::gardiens::pixel
