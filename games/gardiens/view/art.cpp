#include "games/gardiens/view/art.hpp"

#include "games/gardiens/view/cartoon/cartoon.hpp"
#include "games/gardiens/view/style.hpp"
#include "games/gardiens/view/voxel/voxel.hpp"

namespace recre::gardiens {

Loaded<std::shared_ptr<const Art>> loadArt(const DataFolder& folder, const Numbers& numbers) {
  Report report;
  const auto take = [&report](auto& part, auto loaded) {
    report.append(loaded.report);
    if (loaded.value) part = std::move(*loaded.value);
  };
  const auto art = std::make_shared<Art>();
  take(art->looks, loadLooks(folder("looks.json"), numbers));
  take(art->pixelSkies, loadSkies<pixel::Sky>(folder("pixel/ambiances.json")));
  take(art->pixelRecipes, pixel::loadRecipes(folder("pixel/textures.json")));
  take(art->cartoonSkies, loadSkies<solid::Sky>(folder("cartoon/ambiances.json")));
  take(art->cartoonRecipes, cartoon::loadRecipes(folder("cartoon/textures.json")));
  take(art->voxelSkies, loadSkies<solid::Sky>(folder("voxel/ambiances.json")));
  take(art->voxelRecipes, voxel::loadRecipes(folder("voxel/textures.json")));
  return loadedIfOk<std::shared_ptr<const Art>>(art, std::move(report));
}

}  // namespace recre::gardiens
