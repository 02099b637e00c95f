#include "engine/gfx/scene/material.hpp"

#include <algorithm>

#include <GLES3/gl3.h>

namespace recre::gfx {
namespace {

Shader compile(const MaterialSpec& spec, bool isSeenBySun) {
  std::string shared;
  if (isSeenBySun) shared += "#define SEEN_BY_SUN\n";
  if (spec.hasBones) shared += "#define HAS_BONES\n";
  if (spec.blend == Blend::Over) shared += "#define BLEND_OVER\n";
  if (spec.blend == Blend::Add) shared += "#define BLEND_ADD\n";
  shared += glsl::world;

  std::string fragment = shared + std::string(glsl::surfacePrelude) + spec.holes;
  if (isSeenBySun) {
    fragment += glsl::shadowMain;
  } else {
    fragment.append(spec.surface).append(glsl::surfaceMain);
  }
  return {shared + spec.motion + std::string(glsl::vertexMain), fragment};
}

}  // namespace

Material::Material(MaterialSpec spec) : spec_(std::move(spec)), forEye_(compile(spec_, false)) {}

void Material::attach(const std::string& name, const Texture& texture) {
  const auto known =
      std::find_if(textures_.begin(), textures_.end(), [&](const auto& each) { return each.first == name; });
  if (known == textures_.end()) {
    textures_.emplace_back(name, &texture);
  } else {
    known->second = &texture;
  }
}

Shader& Material::useForEye(int firstUnit) { return use(forEye_, firstUnit); }

Shader& Material::useForSun(int firstUnit) {
  if (!forSun_) forSun_ = compile(spec_, true);
  use(*forSun_, firstUnit);
  if (spec_.castsFromBothSides) glDisable(GL_CULL_FACE);
  return *forSun_;
}

Shader& Material::use(Shader& shader, int firstUnit) {
  shader.use();
  int unit = firstUnit;
  for (const auto& [name, texture] : textures_) shader.set(name, *texture, unit++);
  (spec_.isTwoSided ? glDisable : glEnable)(GL_CULL_FACE);
  return shader;
}

}  // namespace recre::gfx
