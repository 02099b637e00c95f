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
  };

  std::vector<Row> rows;
  double roadGap = 0;  // How much lighter or darker the road is than the grass, in luma.

  [[nodiscard]] bool isSound() const;
};

// Needs no GL context.
TextureSurvey surveyTextures(Era era, const Art& art);

}  // namespace recre::gardiens
