// Each status keeps a place of its own round the figure, so that several can be read together.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/duel/view/marks/looks.hpp"

namespace recre::duel::marks {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;

// Towards the right of the screen, upwards, and over the board towards the eye.
Spot asSeen(const Frame& frame, const Spot& spot, float right, float up, float near) {
  const glm::vec4 across = frame.lens.facing({}, {1, 1})[0];
  return spot.moved(across.x * right - across.z * near, up, across.z * right + across.x * near);
}

// Two of a sign, that go from one height to the other again and again.
void drift(Easel& easel, Frame& frame, const Spot& spot, const Sign& sign, float right, glm::vec2 heights) {
  for (const float lag : {0.25F, 0.75F}) {
    const float age = std::fmod(spot.seconds / 1.8F + lag, 1.0F);
    Spot passing = asSeen(frame, spot, right, heights.x + (heights.y - heights.x) * age, 0.42F);
    passing.growth *= std::min({1.0F, 5 * age, 5 * (1 - age)});
    easel.hang(frame, passing, sign);
  }
}

void drawWings(Easel& easel, Frame& frame, const Spot& spot) {
  const glm::vec4 across = frame.lens.facing({}, {1, 1})[0];
  for (const float side : {1.0F, -1.0F}) {
    easel.stand(frame, asSeen(frame, spot, 0.33F * side, 0.08F, 0.14F),
                {.trinket = sculpt::winglet,
                 .yaw = std::atan2(-across.z * side, across.x * side),
                 .roll = 0.25F * spot.wave(2.5F) - 0.1F,
                 .glow = 0.3F});
  }
}

void drawDizziness(Frame& frame, const Spot& spot, float height) {
  for (const float third : {0.0F, 1.0F, 2.0F}) {
    const float angle = 3.2F * spot.seconds + third * 2 * halfTurn / 3;
    frame.motes.push_back(
        {.shape = MoteShape::Star,
         .at = spot.moved(0.36F * std::sin(angle), std::min(height, 1.1F) + 0.05F * std::sin(angle + 1),
                          0.36F * std::cos(angle))
                   .at,
         .size = 0.3F * spot.growth,
         .color = rgb(0xffdc3a),
         .roll = angle});
  }
}

}  // namespace

void drawStatus(Easel& easel, Frame& frame, const Spot& spot, Status status, float height) {
  const float room = std::max(height, 0.85F);
  const float bob = 0.025F * spot.wave(0.7F);
  switch (status) {
    case Status::Shielded:
      easel.haunt(
          frame, spot,
          {.trinket = sculpt::bubble, .width = 1 + bob / 2, .height = room * 0.96F, .tint = rgb(0x2ab4ff)},
          {.face = 0.03F, .rim = 1.2F});
      break;
    case Status::Armoured:
      easel.stand(frame, spot.moved(0, 0.36F + bob, 0),
                  {.trinket = sculpt::bucklers, .yaw = 0.9F * spot.seconds, .glow = 0.15F});
      break;
    case Status::Empowered:
      drift(easel, frame, spot,
            {.glyph = Glyph::Rise, .color = rgb(0xffc83a), .size = 0.27F, .brightness = 1.3F}, 0.4F,
            {0.3F, 1.3F});
      shine(frame, spot, rgb(0xffc83a), 0.35F);
      break;
    case Status::Hasted: drawWings(easel, frame, spot); break;
    case Status::Regenerating:
      drift(easel, frame, spot,
            {.glyph = Glyph::Plus, .color = rgb(0x6af58a), .size = 0.23F, .brightness = 1.2F}, 0.15F,
            {0.1F, 0.8F});
      break;
    case Status::Veiled:
      easel.haunt(frame, spot,
                  {.trinket = sculpt::bubble, .width = 0.88F, .height = room * 0.9F, .tint = rgb(0x3a2878)},
                  {.face = 0.3F, .rim = 0.3F, .bands = 0.4F});
      break;
    case Status::Burning:
      emit(frame, spot.moved(0, 0.25F, 0),
           {.shape = MoteShape::Flame,
            .young = rgb(0xffc22e),
            .old = rgb(0xe8301a),
            .count = 8,
            .seconds = 0.8F,
            .spread = 0.38F,
            .rise = 0.6F * room,
            .youngSize = 0.42F,
            .oldSize = 0.18F});
      shine(frame, spot, rgb(0xff8a2e), 0.4F);
      break;
    case Status::Poisoned:
      emit(frame, spot.moved(0, 0.4F, 0),
           {.shape = MoteShape::Bubble,
            .young = rgb(0x9af02e),
            .old = rgb(0x5ac82e),
            .seconds = 1.7F,
            .spread = 0.4F,
            .rise = 0.7F,
            .youngSize = 0.1F,
            .oldSize = 0.2F,
            .windShare = 0.1F});
      easel.hang(frame, asSeen(frame, spot, -0.4F, 0.6F + bob, 0.45F),
                 {.glyph = Glyph::Skull, .color = rgb(0xb0f53a), .size = 0.28F});
      break;
    case Status::Chilled:
      easel.stand(frame, spot, {.trinket = sculpt::iceCrystals, .width = 0.92F, .height = 1.4F});
      easel.hang(
          frame, asSeen(frame, spot, -0.4F, 1 + bob, 0.4F),
          {.glyph = Glyph::Snowflake, .color = rgb(0xc8f2ff), .size = 0.3F, .turn = 0.7F * spot.seconds});
      break;
    case Status::Rooted: easel.stand(frame, spot, {.trinket = sculpt::roots, .height = 1 + bob}); break;
    case Status::Caged:
      easel.stand(frame, spot, {.trinket = sculpt::cage, .yaw = 0.25F * spot.seconds, .height = room});
      break;
    case Status::Stunned: drawDizziness(frame, spot, height); break;
    case Status::Weakened:
      drift(easel, frame, spot,
            {.glyph = Glyph::Rise, .color = rgb(0xc08aff), .size = 0.27F, .turn = halfTurn}, -0.2F,
            {0.9F, 0.1F});
      break;
    case Status::Muted:
      easel.hang(
          frame, asSeen(frame, spot, 0.36F, 0.3F + bob, 0.5F),
          {.glyph = Glyph::Padlock, .color = rgb(0xff8ad0), .size = 0.3F, .turn = 0.15F * spot.wave(0.5F)});
      break;
  }
}

}  // namespace recre::duel::marks
