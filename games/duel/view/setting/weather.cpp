#include "games/duel/view/setting/weather.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "engine/core/noise.hpp"
#include "engine/core/shares.hpp"
#include "games/duel/view/kit/frame.hpp"

namespace recre::duel {
namespace {

constexpr float fallSeconds = 0.55F;
constexpr float splashSeconds = 0.45F;
constexpr float fallSpeed = 10;

// Three numbers from -1 to 1.
glm::vec3 scatterOf(int index, int life, uint32_t seed) {
  const uint32_t bits = hashAt(index, life, seed);
  return glm::vec3{bits & 1023U, bits >> 10U & 1023U, bits >> 20U & 1023U} / 511.5F - 1.0F;
}

void addSplash(glm::vec3 at, float seconds, glm::vec3 scatter, const Air& air, Rainfall& out) {
  out.rings.push_back({at, seconds / splashSeconds});
  constexpr float bounceSeconds = 0.3F;
  if (seconds > bounceSeconds || air.look.isEconomy) return;
  for (int droplet = 0; droplet < 3; ++droplet) {
    const float bearing = 9 * scatter.y + 2.1F * static_cast<float>(droplet);
    const glm::vec3 speed = 0.6F * glm::vec3{std::sin(bearing), 0, std::cos(bearing)} + 0.12F * air.wind;
    const auto after = [&](float time) {
      return at + speed * time + glm::vec3{0, 7 * time * (bounceSeconds - time), 0};
    };
    out.droplets.push_back({after(seconds), after(seconds - 0.06F), 1 - seconds / bounceSeconds / 2});
  }
}

// Somewhere over the hill, carried by a share of the wind. `presence` falls to 0 where it wraps round.
struct Drifter {
  Drifter(const Air& air, int index, uint32_t seed, double share) : own(scatterOf(index, 0, seed)) {
    constexpr double reach = 9.5;
    const glm::dvec2 gone =
        glm::dvec2{own.x, own.z} + air.drift * (share * (1 + 0.3 * own.y) / reach / air.clearing.scale());
    const glm::vec2 within{2.0 * glm::fract(gone / 2.0 + 0.5) - 1.0};
    ground = air.clearing.toWorld(onTheHill(within * static_cast<float>(reach)));
    const glm::vec2 beyondCells = glm::abs(glm::vec2{ground.x, ground.z}) - air.clearing.half;
    offBoard = std::clamp(std::max(beyondCells.x, beyondCells.y) / 1.5F, 0.0F, 1.0F);
    presence = std::min(1.0F, 6 * (1 - std::max(std::abs(within.x), std::abs(within.y))));
  }

  glm::vec3 own;
  glm::vec3 ground{};
  float presence = 0;
  float offBoard = 0;  // 0 over the cells.
};

void addMist(const Air& air, Motes& motes) {
  const float fog = air.look.weather.fog;
  if (isToy(air.look.style) || fog <= 0) return;
  const float scale = air.clearing.scale();
  for (int index = 0; index < (air.look.isEconomy ? 0 : 34); ++index) {
    const Drifter sheet(air, index, 1, 0.2);
    const float opacity = 0.3F * fog * sheet.presence * sheet.offBoard;
    if (opacity < 0.01F) continue;
    motes.push_back({MoteShape::Mist,
                     sheet.ground + glm::vec3{0, 0.9F * scale, 0},
                     (2 + 0.5F * sheet.own.y) * scale,
                     withAlpha(rgb(0xa8b8e0), opacity),
                     0,
                     {0.6F * scale, 0, 0}});
  }
}

void addLeaves(const Air& air, Motes& motes) {
  const int count = air.look.isMotionReduced ? 0 : 24;
  for (int index = 0; index < count; ++index) {
    const Drifter leaf(air, index, 2, 0.8);
    const double life = air.seconds * (0.1 + 0.02 * leaf.own.y) + 0.37 * index;
    const auto age = static_cast<float>(life - std::floor(life));
    const float flutter = std::sin(22 * age + 9 * leaf.own.x);
    const glm::vec3 at = leaf.ground + glm::vec3{0.2F * flutter, 0.7F + 2.4F * (1 - age), 0};
    const float opacity = leaf.presence * std::min(1.0F, 8 * std::min(age, 1 - age));
    motes.push_back({MoteShape::Leaf, at, 0.16F,
                     withAlpha(mix(rgb(0x68a050), rgb(0xc89040), 0.5 + 0.5 * leaf.own.z), opacity),
                     flutter + 6 * age});
  }
}

void addFireflies(const Air& air, Motes& motes) {
  const auto count = static_cast<int>(56 * (1 - air.look.weather.rain));
  for (int index = 0; index < count; ++index) {
    const Drifter fly(air, index, 3, 0.05);
    const auto swing = [&](double pace) {
      return static_cast<float>(std::sin(air.seconds * pace * (1 + 0.3 * fly.own.y) + 5.0 * index * pace));
    };
    const float opacity = fly.presence * fly.offBoard * std::max(0.0F, 0.4F + 0.6F * swing(1.3));
    if (opacity < 0.02F) continue;
    const glm::vec3 at =
        fly.ground + glm::vec3{0.4F * swing(0.5), 0.8F + 0.3F * swing(0.8), 0.4F * swing(0.37)};
    motes.push_back(
        {MoteShape::Glow, at, isToy(air.look.style) ? 0.07F : 0.2F, withAlpha(rgb(0xe0ff80), opacity)});
  }
}

}  // namespace

void rainOn(const Tableau& tableau, const Air& air, Rainfall& out) {
  out.drops.clear();
  out.droplets.clear();
  out.rings.clear();
  const float most = air.look.isMotionReduced ? 200 : (air.look.isEconomy ? 500 : 1500);
  const float scale = air.clearing.scale();
  const glm::vec3 velocity = scale * (1.3F * air.wind - glm::vec3{0, fallSpeed, 0});
  for (int index = 0; index < static_cast<int>(most * air.look.weather.rain); ++index) {
    const double lives = air.seconds / (fallSeconds + splashSeconds) + 0.618034 * index;
    const float sinceLanding =
        static_cast<float>(lives - std::floor(lives)) * (fallSeconds + splashSeconds) - fallSeconds;
    const glm::vec3 scatter = scatterOf(index, static_cast<int>(std::fmod(lives, 1e6)), 4);
    glm::vec3 landing = air.clearing.toWorld(onTheHill(9.5F * glm::vec2{scatter.x, scatter.z}));
    const glm::vec2 place = glm::vec2{landing.x, landing.z} + air.clearing.half;
    const bool isOnACell = place.x >= 0 && place.y >= 0 && place.x < static_cast<float>(tableau.width) &&
                           place.y < static_cast<float>(tableau.height);
    if (isOnACell)
      landing.y = placeOf(tableau, {static_cast<int8_t>(place.x), static_cast<int8_t>(place.y)}).y;

    if (sinceLanding < 0) {
      const glm::vec3 head = landing + velocity * sinceLanding;
      out.drops.push_back({head, head - velocity * 0.07F,
                           std::min(1.0F, 8 * (sinceLanding + fallSeconds)) * (0.75F + 0.25F * scatter.y)});
    } else if (isOnACell) {
      addSplash(landing + glm::vec3{0, 0.015F, 0}, sinceLanding, scatter, air, out);
    }
  }
}

void addDrifters(const Air& air, Motes& motes) {
  addMist(air, motes);
  addLeaves(air, motes);
  addFireflies(air, motes);
}

}  // namespace recre::duel
