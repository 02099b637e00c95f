#include "games/duel/view/setting/fires.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/noise.hpp"
#include "engine/core/shares.hpp"

namespace recre::duel {
namespace {

constexpr Color wispColor = rgb(0x78f0e0);

// One of `count` motes that are born in turn, and live for `lifeSeconds` each.
struct Turn {
  Turn(double seconds, double lifeSeconds, int index, int count, int source) {
    const double lives = seconds / lifeSeconds + static_cast<double>(index) / count + 0.37 * source;
    const int life = static_cast<int>(std::fmod(lives, 1e6));
    age = static_cast<float>(lives - std::floor(lives));
    for (int axis = 0; axis < 3; ++axis)
      stray[axis] = static_cast<float>(2 * unitAt(life, index * 3 + axis, source) - 1);
  }

  float age = 0;      // From 0 to 1.
  glm::vec3 stray{};  // Its own, from -1 to 1.
};

void addTorchFire(const Air& air, glm::vec3 foot, int torch, Motes& motes) {
  const double seconds = effectSeconds(air.look.style, air.seconds);
  const glm::vec3 up{0, 1, 0};
  const int flames = air.look.isEconomy ? 4 : 7;
  motes.push_back({MoteShape::Glow, foot + 0.25F * up, 1.3F, rgb(0xff8830, 70)});
  for (int index = 0; index < flames; ++index) {
    const auto [age, stray] = Turn(seconds, 0.7, index, flames, torch);
    const Color color = age < 0.4F ? mix(rgb(0xffc838), rgb(0xff8420), age / 0.4)
                                   : mix(rgb(0xff8420), rgb(0xe83818), (age - 0.4) / 0.6);
    const glm::vec3 rise = 0.55F * up + 0.1F * air.wind * age;
    motes.push_back({MoteShape::Flame, foot + 0.09F * up + rise * age + 0.07F * stray * (1 - age),
                     0.4F * (1 - 0.65F * age), withAlpha(color, std::min(8 * age, 3 * (1 - age))), 0,
                     0.25F * rise});
  }
  for (int index = 0; index < 3; ++index) {
    const auto [age, stray] = Turn(seconds, 1.7, index, 3, torch + 4);
    motes.push_back({MoteShape::Ember, foot + (1.3F * up + 0.3F * stray + 0.4F * air.wind * age) * age, 0.06F,
                     withAlpha(rgb(0xffa038), 2 * (1 - age))});
  }
  const int curls = air.look.isEconomy ? 0 : 5;
  for (int index = 0; index < curls; ++index) {
    const auto [age, stray] = Turn(seconds, 2.4, index, curls, torch + 8);
    motes.push_back(
        {MoteShape::Smoke, foot + 0.55F * up + (up + 0.15F * stray + 0.45F * air.wind * age) * age,
         0.2F + 0.45F * age, withAlpha(rgb(0x8888a4), 1.1F * age * (1 - age) * (1 - age)), 3 * stray.x});
  }
}

glm::vec3 wispAt(const Clearing& clearing, double seconds) {
  const auto wander = [&](double pace, uint32_t seed) {
    return static_cast<float>(valueNoise(seconds * pace, 0, seed));
  };
  const auto bearing =
      static_cast<float>(std::fmod(4.2 + 0.11 * seconds, 6.283185307)) + 0.7F * wander(0.3, 5);
  const glm::vec2 way{std::sin(bearing), std::cos(bearing)};
  const glm::vec2 at =
      way / std::max(std::abs(way.x), std::abs(way.y)) * (clearing.half + 0.9F + 0.9F * wander(0.5, 6));
  return {at.x, 0.1F + 0.6F * wander(0.7, 7), at.y};
}

}  // namespace

glm::vec3 lightOf(const Lamplight& lamplight) {
  const glm::vec3 factors = gfx::factorsOf(lamplight.color);
  return factors * factors * static_cast<float>(lamplight.strength);
}

std::array<glm::vec3, 4> torchesOf(const Clearing& clearing) {
  constexpr float height = 0.52F;
  const glm::vec2 at = clearing.half + glm::vec2{frameWidth + 0.5F, frameWidth - 0.15F};
  return {{{-at.x, height, -at.y}, {at.x, height, -at.y}, {-at.x, height, at.y}, {at.x, height, at.y}}};
}

std::array<SpellLight, 4> torchlightsOf(const Air& air, const Palette& palette) {
  const std::array<glm::vec3, 4> feet = torchesOf(air.clearing);
  std::array<SpellLight, 4> lights{};
  for (size_t torch = 0; torch < feet.size(); ++torch) {
    const auto flicker = static_cast<float>(
        valueNoise(7 * effectSeconds(air.look.style, air.seconds), 3.0 * static_cast<double>(torch), 9));
    lights[torch] = {feet[torch] + glm::vec3{0, 0.75F, 0} + 0.03F * air.wind,
                     lightOf(palette.torch) * (0.88F + 0.24F * flicker),
                     5.6F * std::sqrt(air.clearing.scale())};
  }
  return lights;
}

SpellLight wispOf(const Air& air) {
  return {wispAt(air.clearing, air.seconds), lightOf({wispColor, 1.1}), 2.6F};
}

void addFires(const Air& air, Motes& motes) {
  int torch = 0;
  for (const glm::vec3 foot : torchesOf(air.clearing)) addTorchFire(air, foot, torch++, motes);

  const double seconds = effectSeconds(air.look.style, air.seconds);
  const glm::vec3 wisp = wispAt(air.clearing, seconds);
  motes.push_back({MoteShape::Glow, wisp, 0.9F, withAlpha(wispColor, 0.45F)});
  motes.push_back({MoteShape::Flame, wisp, 0.22F, wispColor, 0, glm::vec3{0, 0.1F, 0} + 0.03F * air.wind});
  constexpr int sparks = 7;
  for (int index = 0; index < sparks; ++index) {
    const auto [age, stray] = Turn(seconds, 1.6, index, sparks, 12);
    motes.push_back({MoteShape::Star,
                     wispAt(air.clearing, seconds - 1.6 * age) + (0.16F * stray + 0.1F * air.wind) * age,
                     0.13F * (1 - age), withAlpha(wispColor, 1 - age), 2 * stray.y});
  }
}

}  // namespace recre::duel
