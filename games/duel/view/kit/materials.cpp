#include "games/duel/view/kit/materials.hpp"

namespace recre::duel {
namespace {

constexpr const char* litSurface = R"(
vec4 shade() {
  if (isInk()) return vec4(vColor.rgb, 1.0);
  vec3 normal = normalize(vNormal);
  float moon = smoothstep(0.0, 0.1, dot(normal, world.sunward)) * sunlitAt(vPlace, normal, 1.0);
  bloom = vTraits.x;
  return vec4(vColor.rgb * mix(ambientOn(normal) + world.sunlight * moon, vec3(1.0), vTraits.x), vColor.a);
})";
constexpr const char* unlitSurface = "vec4 shade() { return vColor; }";

}  // namespace

Materials::Materials(Style /*style*/, bool /*isEconomy*/)
    : solid({.surface = litSurface}),
      figure({.surface = litSurface, .hasBones = true}),
      glass({.surface = litSurface, .blend = gfx::Blend::Over, .order = 1}),
      decal({.surface = unlitSurface, .blend = gfx::Blend::Over}),
      light({.surface = unlitSurface, .blend = gfx::Blend::Add, .isTwoSided = true, .order = 2}) {}

}  // namespace recre::duel
