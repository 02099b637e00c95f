// The grain of all of a style's textures.
#pragma once

#include <string_view>
#include <vector>

#include "games/gardiens/rules/level.hpp"
#include "games/gardiens/view/measures/grain.hpp"

namespace recre::gardiens {

struct Art;

struct TextureSurvey {
  static constexpr double leastRoadGap = 0.12;

  struct Row {
    std::string_view name;
    Grain grain;
    bool isGround = false;  // Laid over wide spaces, where a grid would show. Bricks have one on purpose.

    [[nodiscard]] bool showsSeams() const { return isGround && grain.seams > Grain::mostSeams; }
    // These two are only worth a look: blades of grass measure as static, and look right.
    [[nodiscard]] bool isStatic() const { return isGround && grain.clumping < Grain::leastClumping; }
    [[nodiscard]] bool repeats() const { return isGround && grain.aspects == 1; }
  };

  std::vector<Row> rows;
  double roadGap = 0;  // How much lighter or darker the road is than the grass, in luma.

  [[nodiscard]] bool isSound() const;
};

// None of these needs a GL context. `texture` is a place in `textureNamesOf(era)`.
Names textureNamesOf(Era era);
TextureSurvey::Row surveyTexture(Era era, const Art& art, size_t texture);
double roadGapOf(Era era, const Art& art);
TextureSurvey surveyTextures(Era era, const Art& art);

// 4 × 4 tiles, or a cartoon ground in its usual shape.
Image sampleOfTexture(Era era, const Art& art, size_t texture);

}  // namespace recre::gardiens
