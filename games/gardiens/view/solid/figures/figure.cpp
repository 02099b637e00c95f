#include "games/gardiens/view/solid/figures/figure.hpp"

#include "engine/gfx/model/shapes.hpp"

namespace recre::gardiens::solid {

Figure sculpt(Era era, const Look& look, Detail /*detail*/) {
  const auto size = static_cast<float>(0.8 * look.size);
  gfx::Geometry body = gfx::painted(era == Era::Voxel ? gfx::cube() : gfx::roundedCube(0.5, 3), {look.skin});
  if (era == Era::Cartoon) body = gfx::outlined(body, rgb(0x302030));
  Figure figure{.muzzle = {0, size, 0}, .crest = size, .height = size, .radius = size / 2};
  gfx::append(figure.geometry, body, gfx::matrixOf({.at = {0, size / 2, 0}, .size = glm::vec3{size}}));
  return figure;
}

void pose(const Figure& /*figure*/, const Posture& /*posture*/, std::vector<glm::mat4>& bones) {
  bones.assign(1, glm::mat4{1});
}

gfx::MaterialSpec figureMaterial(Era /*era*/) {
  return {.surface = R"(
vec4 shade() {
  vec3 normal = normalize(vNormal);
  float sun = max(0.0, dot(normal, world.sunward)) * sunlitAt(vPlace, normal, 1.5);
  return vec4(vColor.rgb * (ambientOn(normal) + world.sunlight * sun + lamplightAt(vPlace)), 1.0);
})",
          .hasBones = true};
}

}  // namespace recre::gardiens::solid
