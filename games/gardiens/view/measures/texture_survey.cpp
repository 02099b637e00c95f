#include "games/gardiens/view/measures/texture_survey.hpp"

#include <algorithm>
#include <cmath>

#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/cartoon/paint/canvas.hpp"
#include "games/gardiens/view/voxel/blocks/recipes.hpp"

namespace recre::gardiens {
namespace {

const Recipe& tileRecipeOf(Era era, const Art& art, size_t texture) {
  return era == Era::Pixel ? art.pixelRecipes.bySoil.at(texture) : art.voxelRecipes->byStuff.at(texture);
}

}  // namespace

bool TextureSurvey::isSound() const {
  return roadGap >= leastRoadGap &&
         std::none_of(rows.begin(), rows.end(), [](const Row& row) { return row.showsSeams(); });
}

Names textureNamesOf(Era era) {
  if (era == Era::Pixel) return pixel::soilNames;
  return era == Era::Cartoon ? Names(cartoon::groundNames) : voxel::stuffNames;
}

TextureSurvey::Row surveyTexture(Era era, const Art& art, size_t texture) {
  const std::string_view name = textureNamesOf(era)[texture];
  if (era == Era::Cartoon) {
    const auto ground = static_cast<cartoon::Ground>(texture);
    return {name, grainOf(cartoon::paintSwatchInside(*art.cartoonRecipes, ground)), true};
  }
  const bool isBuilt = texture == indexOf(pixel::Soil::Paving) || texture == indexOf(pixel::Soil::Planks);
  return {name, grainOf(tileRecipeOf(era, art, texture)),
          era == Era::Pixel ? !isBuilt : voxel::isGround(static_cast<voxel::Stuff>(texture))};
}

double roadGapOf(Era era, const Art& art) {
  const auto gapBetween = [&](auto road, auto grass) {
    return std::abs(surveyTexture(era, art, indexOf(road)).grain.meanLuma -
                    surveyTexture(era, art, indexOf(grass)).grain.meanLuma);
  };
  if (era == Era::Pixel) return gapBetween(pixel::Soil::Road, pixel::Soil::Grass);
  if (era == Era::Cartoon) return gapBetween(cartoon::Ground::Road, cartoon::Ground::Grass);
  return gapBetween(voxel::Stuff::Road, voxel::Stuff::Grass);
}

TextureSurvey surveyTextures(Era era, const Art& art) {
  TextureSurvey survey{.roadGap = roadGapOf(era, art)};
  for (size_t texture = 0; texture < textureNamesOf(era).size(); ++texture)
    survey.rows.push_back(surveyTexture(era, art, texture));
  return survey;
}

Image sampleOfTexture(Era era, const Art& art, size_t texture) {
  if (era == Era::Cartoon)
    return cartoon::paintSwatch(*art.cartoonRecipes, static_cast<cartoon::Ground>(texture));
  return Tiling(tileRecipeOf(era, art, texture)).ground(4);
}

}  // namespace recre::gardiens
