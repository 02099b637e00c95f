#include "games/gardiens/view/measures/texture_survey.hpp"

#include <algorithm>
#include <cmath>

#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/cartoon/paint/canvas.hpp"
#include "games/gardiens/view/voxel/blocks/recipes.hpp"

namespace recre::gardiens {
namespace {

// `measure(texture)` gives a row but for its name.
template <typename Texture, typename Measure>
TextureSurvey surveyAll(Names names, Measure measure) {
  TextureSurvey survey;
  for (size_t index = 0; index < names.size(); ++index)
    survey.rows.emplace_back(measure(static_cast<Texture>(index))).name = names[index];
  const auto meanLumaOf = [&survey](Texture texture) { return survey.rows[indexOf(texture)].grain.meanLuma; };
  survey.roadGap = std::abs(meanLumaOf(Texture::Road) - meanLumaOf(Texture::Grass));
  return survey;
}

}  // namespace

bool TextureSurvey::isSound() const {
  return roadGap >= leastRoadGap &&
         std::none_of(rows.begin(), rows.end(), [](const Row& row) { return row.showsSeams(); });
}

TextureSurvey surveyTextures(Era era, const Art& art) {
  using Row = TextureSurvey::Row;
  if (era == Era::Pixel) {
    return surveyAll<pixel::Soil>(pixel::soilNames, [&](pixel::Soil soil) {
      const bool isBuilt = soil == pixel::Soil::Paving || soil == pixel::Soil::Planks;
      return Row{.grain = grainOf(art.pixelRecipes.bySoil[indexOf(soil)]), .isGround = !isBuilt};
    });
  }
  if (era == Era::Cartoon) {
    return surveyAll<cartoon::Ground>(cartoon::groundNames, [&](cartoon::Ground ground) {
      return Row{.grain = grainOf(cartoon::paintSwatchInside(*art.cartoonRecipes, ground)), .isGround = true};
    });
  }
  return surveyAll<voxel::Stuff>(voxel::stuffNames, [&](voxel::Stuff stuff) {
    return Row{.grain = grainOf(art.voxelRecipes->of(stuff)), .isGround = voxel::isGround(stuff)};
  });
}

}  // namespace recre::gardiens
