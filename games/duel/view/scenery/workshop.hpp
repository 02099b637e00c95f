// What the models of the scenery are made with. Free of GL.
#pragma once

#include <numbers>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/gfx/model/shapes.hpp"
#include "games/duel/view/kit/materials.hpp"
#include "games/duel/view/setting/palette.hpp"

namespace recre::duel {

inline constexpr float fullCircle = 2 * std::numbers::pi_v<float>;

// On the level, at a bearing like a camera's yaw.
glm::vec3 wayTo(float bearing);

// A square with round corners, swept from the bottom up through rings of (half width, height). A half width
// of 0 closes it, and a ring given twice makes a crease.
gfx::Geometry roundedSlab(const std::vector<glm::vec2>& rings, float cornerRadius, int cornerSteps);

// From the first tone at the bottom of the shape to the second at its top.
gfx::Geometry graded(gfx::Geometry shape, const gfx::Paint& paint, const Tones& tones);

// One model in the making, in one style.
class Workshop {
 public:
  Workshop(Style itsStyle, bool economy, const Palette& itsPalette, uint32_t seed)
      : style(itsStyle), isEconomy(economy), palette(itsPalette), random_(seed) {}

  const Style style;
  const bool isEconomy;
  const Palette& palette;

  float between(float low, float high) { return static_cast<float>(random_.between(low, high)); }
  Color among(const Tones& tones) { return mix(tones[0], tones[1], random_.unit()); }
  // Of a round thing: toys have more, and economy fewer.
  [[nodiscard]] int sides(int usual) const;

  // The parts that follow are placed within this.
  void moveTo(const gfx::Placing& origin) { origin_ = gfx::matrixOf(origin); }

  // With an outline, in the style that has them.
  void add(const gfx::Geometry& part, const gfx::Placing& placing = {});
  void add(gfx::Geometry shape, const gfx::Paint& paint, const gfx::Placing& placing = {});
  // Without outline or shadow.
  void detail(const gfx::Geometry& part, const gfx::Placing& placing = {});
  void detail(gfx::Geometry shape, const gfx::Paint& paint, const gfx::Placing& placing = {});

  // A box whose edges are as round as the style makes them.
  [[nodiscard]] gfx::Geometry block() const;
  // A ball, as uneven as the style makes things that grew.
  gfx::Geometry lump(int usualSides, float unevenness);

  // Its light is painted on all that stands within `reach`, once the model is finished.
  void shine(glm::vec3 at, Color color, float reach);

  [[nodiscard]] gfx::Geometry finished() const;

 private:
  struct Shine {
    glm::vec3 at;
    Color color;
    float reach;
  };

  Random random_;
  glm::mat4 origin_{1};
  gfx::Geometry outlined_;
  gfx::Geometry details_;
  std::vector<Shine> shines_;
};

}  // namespace recre::duel
