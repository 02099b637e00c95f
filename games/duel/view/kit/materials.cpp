#include "games/duel/view/kit/materials.hpp"

#include <array>
#include <string>

#include "games/duel/view/kit/patterns.hpp"
#include "games/duel/view/kit/shading_glsl.hpp"

namespace recre::duel {
namespace {

constexpr const char* unlitSurface = "vec4 shade() { return vColor; }";
constexpr const char* shiningSurface = "vec4 shade() { bloom = 0.4; return vColor; }";

gfx::MaterialSpec litSpec(Style style, bool isEconomy, gfx::MaterialSpec spec) {
  constexpr std::array<const char*, styleIds.size()> lightings = {
      shading_glsl::realistic, shading_glsl::cartoon, shading_glsl::painted, shading_glsl::plastic,
      shading_glsl::feltAndWood};
  const auto define = [&spec](const std::string& name, size_t value) {
    spec.surface += "#define " + name + " " + std::to_string(value) + ".0\n";
  };
  define("METAL", static_cast<size_t>(Stuff::Metal));
  define("MOSS", static_cast<size_t>(Stuff::Moss));
  define("NOISE", noiseLayer);
  if (isEconomy) spec.surface += "#define IS_ECONOMY\n";
  if (!isToy(style)) spec.surface += "#define HAS_MIST\n";
  spec.surface.append(shading_glsl::shared)
      .append(lightings[static_cast<size_t>(style)])
      .append(shading_glsl::shade);
  spec.motion = shading_glsl::swayInTheWind;
  return spec;
}

}  // namespace

Materials::Materials(Style style, bool isEconomy)
    : patterns(patternsOf(style), {.isSmooth = true, .repeats = true, .hasMipmaps = true}),
      solid(litSpec(style, isEconomy, {})),
      figure(litSpec(style, isEconomy, {.hasBones = true})),
      glass(litSpec(style, isEconomy, {.blend = gfx::Blend::Over, .order = 1})),
      decal({.surface = unlitSurface, .blend = gfx::Blend::Over}),
      light({.surface = shiningSurface, .blend = gfx::Blend::Add, .isTwoSided = true, .order = 2}) {
  for (gfx::Material* lit : {&solid, &figure, &glass}) lit->attach("patterns", patterns);
}

void Materials::setDrift(glm::vec2 drift) {
  for (gfx::Material* lit : {&solid, &figure, &glass}) lit->set("drift", drift);
}

}  // namespace recre::duel
