#include "games/duel/view/setting/lighting.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "games/duel/view/setting/fires.hpp"

namespace recre::duel {

gfx::Setting settingOf(const Air& air, const Palette& palette, const gfx::Lens& lens,
                       std::vector<SpellLight> spellLights) {
  const Weather& weather = air.look.weather;
  // The materials measure the forest by it.
  const float reach = 7.2F * air.clearing.scale();
  const float overcast = 1 - 0.3F * weather.rain;
  gfx::Setting setting{.reach = {{-reach, groundHeight - 0.5F, -reach}, {reach, 2.5F, reach}},
                       .seconds = air.seconds,
                       .sunward = {-0.6F, 0.78F, -0.2F},
                       .sunlight = lightOf(palette.moon) * overcast,
                       .skylight = lightOf(palette.sky) / overcast,
                       .bounce = lightOf(palette.bounce),
                       .rim = lightOf(palette.fill),
                       .haze = lightOf({palette.haze, 1}),
                       .mist = isToy(air.look.style) ? 0 : weather.fog,
                       .wind = weather.wind,
                       .lamps = 1.5F,
                       .inkPixels = std::clamp(0.021F * lens.pixelsPerUnitAt({0, 0, 0}), 0.9F, 3.5F),
                       .breeze = air.wind,
                       .wetness = std::min(1.0F, 1.6F * weather.rain)};

  int slot = 0;
  for (const SpellLight& torch : torchlightsOf(air, palette))
    setting.banks[0].set(slot++, torch.at, torch.light, torch.reach);

  std::stable_sort(spellLights.begin(), spellLights.end(),
                   [](const SpellLight& left, const SpellLight& right) {
                     return glm::length(left.light) * left.reach > glm::length(right.light) * right.reach;
                   });
  spellLights.resize(std::min(spellLights.size(), spellLightPool));
  spellLights.insert(spellLights.begin(), wispOf(air));
  slot = 0;
  for (const SpellLight& each : spellLights)
    setting.banks[1].set(slot++, each.at, each.light, std::max(each.reach, 0.1F));
  return setting;
}

void addPools(const gfx::Setting& setting, gfx::Scene& scene) {
  for (const gfx::LightBank& bank : setting.banks) {
    for (int slot = 0; slot < 4; ++slot) {
      if (bank.places[3][slot] == 0) continue;
      const glm::vec2 at{bank.places[0][slot], bank.places[2][slot]};
      const glm::vec3 light{bank.lights[slot]};
      scene.add(gfx::Lamp{at, 0.7F / std::sqrt(bank.places[3][slot]), light / (1.5F + glm::length(light))});
    }
  }
}

gfx::Development developmentOf(const Air& air, const Palette& palette, const gfx::Lens& lens) {
  const glm::vec2 half = air.clearing.half;
  glm::vec3 focus{1e6F, 0, 2.2F * air.clearing.scale()};
  for (const glm::vec3 corner : gfx::Bounds{{-half.x, 0, -half.y}, {half.x, 0.6F, half.y}}.corners()) {
    const float depth = (lens.toClip() * glm::vec4{corner * 0.9F, 1}).w;
    focus = {std::min(focus.x, depth), std::max(focus.y, depth), focus.z};
  }
  const bool isRich = !air.look.isEconomy;
  return {.exposure = static_cast<float>(palette.exposure),
          .bloom = isRich ? static_cast<float>(palette.bloom) : 0,
          .blur = isRich ? static_cast<float>(palette.blur) : 0,
          .focus = focus,
          .saturation = static_cast<float>(palette.saturation),
          .lift = 0.04F * gfx::factorsOf(palette.haze),
          .vignette = static_cast<float>(palette.vignette)};
}

}  // namespace recre::duel
