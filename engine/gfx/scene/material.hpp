// How a mesh is coloured: a few GLSL functions, which glsl.hpp surrounds with all the rest.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/gfx/blend.hpp"
#include "engine/gfx/scene/glsl.hpp"
#include "engine/gfx/shader.hpp"

namespace recre::gfx {

struct MaterialSpec {
  // Defines `vec4 shade()`: a colour as the screen shows it, and an opacity for blending.
  std::string surface;
  // Defines `bool isHole()`, which the sun sees through too. It comes before `surface`.
  std::string holes{glsl::noHoles};
  // Defines `vec3 motionAt(vec3 place, float sway)`, for the vertices that sway.
  std::string motion{glsl::bendInTheWind};
  // A blended material neither hides what comes after it nor casts a shadow.
  Blend blend = Blend::Replace;
  bool hasBones = false;
  bool isTwoSided = false;
  bool castsFromBothSides = false;  // For meshes that leave out the faces no camera sees.
  bool showsThroughAll = false;
  int order = 0;  // Lower is drawn sooner, among the opaque and then among the blended.
};

class Material {
 public:
  explicit Material(MaterialSpec spec);

  // A uniform of `surface`. It keeps its value.
  template <typename Value>
  void set(std::string_view name, const Value& value) {
    forEye_.use();
    forEye_.set(name, value);
  }

  // A sampler of `holes` or `surface`. The texture must outlive the draws that use it.
  void attach(const std::string& name, const Texture& texture);

  [[nodiscard]] const MaterialSpec& spec() const { return spec_; }

  // Puts it in use, with its textures from `firstUnit` on.
  Shader& useForEye(int firstUnit);
  Shader& useForSun(int firstUnit);

 private:
  Shader& use(Shader& shader, int firstUnit);

  MaterialSpec spec_;
  Shader forEye_;
  std::optional<Shader> forSun_;  // Made when it first casts a shadow.
  std::vector<std::pair<std::string, const Texture*>> textures_;
};

}  // namespace recre::gfx
