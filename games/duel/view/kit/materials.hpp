// The materials of one style. A model says what it is made of, and the style decides how that looks.
#pragma once

#include "engine/gfx/model/geometry.hpp"
#include "engine/gfx/scene/material.hpp"
#include "games/duel/view/kit/look.hpp"

namespace recre::duel {

// A vertex's `layer`. Wood's grain runs along Y, or along Z on a top.
enum class Stuff : uint8_t { Cloth, Skin, Hair, Wood, Stone, Metal, Leaf, Crystal, Water, Magic, Bark, Moss };

// Magic shines by itself.
inline gfx::Paint paintOf(Stuff stuff, Color color, uint8_t bone = 0) {
  return {.color = color,
          .glow = stuff == Stuff::Magic ? 1.0F : 0.0F,
          .bone = bone,
          .layer = static_cast<uint8_t>(stuff)};
}

// With its outline, in the styles that have one.
inline gfx::Geometry inked(gfx::Geometry shape, Style style, float width = 1) {
  return style == Style::Cartoon ? outlined(std::move(shape), rgb(0x1c1230), width) : shape;
}

// In the lit ones, an instance's `extra.xy` shifts the pattern of its stuff, so that no two are alike.
class Materials {
 public:
  Materials(Style style, bool isEconomy);
  Materials(const Materials&) = delete;
  Materials& operator=(const Materials&) = delete;

  // How far the wind has carried the air, along X and Z. The ground mist follows it.
  void setDrift(glm::vec2 drift);

  gfx::Texture patterns;  // See patterns.hpp.
  gfx::Material solid;    // Lit and opaque. Its vertices that sway follow the wind.
  gfx::Material figure;   // The same, with bones.
  gfx::Material glass;    // Lit, and blended by its colour's alpha: shields, bubbles, water.
  gfx::Material decal;    // Unlit and blended: marks on the board.
  gfx::Material light;    // Unlit and added: beams and halos.
};

}  // namespace recre::duel
