#include "games/gardiens/view/pixel/scenery/soils.hpp"

namespace recre::gardiens::pixel {

Loaded<Recipes> loadRecipes(const DataFile& file) {
  Recipes recipes;
  Report report = readJson(file, [&](Field root) {
    root.formatVersion(1);
    for (size_t index = 0; index < soilNames.size(); ++index) {
      describeRecipe(root[soilNames[index]], recipes.bySoil[index], soilNames[index]);
    }
  });
  return loadedIfOk(std::move(recipes), std::move(report));
}

}  // namespace recre::gardiens::pixel
