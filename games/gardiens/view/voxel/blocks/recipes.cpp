#include "games/gardiens/view/voxel/blocks/recipes.hpp"

#include "games/gardiens/view/voxel/voxel.hpp"

namespace recre::gardiens::voxel {

Loaded<std::shared_ptr<const Recipes>> loadRecipes(const DataFile& file) {
  constexpr int mostVariants = 8;
  static_assert(stuffNames.size() * mostVariants <= 256, "A vertex names its layer in one byte");
  const auto recipes = std::make_shared<Recipes>();
  Report report = readJson(file, [&](Field root) {
    root.formatVersion(1);
    for (size_t index = 0; index < stuffNames.size(); ++index)
      describeRecipe(root[stuffNames[index]], recipes->byStuff[index], stuffNames[index], mostVariants);
  });
  return loadedIfOk<std::shared_ptr<const Recipes>>(recipes, std::move(report));
}

}  // namespace recre::gardiens::voxel
