#include "games/gardiens/web/workshop/module/pictures/live_art.hpp"

#include <algorithm>
#include <stdexcept>

namespace recre::gardiens::workshop::pictures {
namespace {

bool areLaidAlike(const Recipe& left, const Recipe& right) {
  return left.variants == right.variants && left.turns == right.turns && left.mirrors == right.mirrors;
}

}  // namespace

LiveArt::Changes LiveArt::follow(const Call& call) {
  const auto isAsRead = [&call](const auto& file) { return call.module.files[file.first] == file.second; };
  if (!filesRead_.empty() && std::all_of(filesRead_.begin(), filesRead_.end(), isAsRead)) return {};

  Changes changes;
  std::map<std::string, std::string> files;
  const DataFolder folder = [&](const std::string& path) {
    const std::string& bytes = files[path] = call.module.files[path];
    if (bytes != filesRead_[path]) {
      changes.looks = changes.looks || path == "looks.json";
      changes.textures = changes.textures || path.ends_with("/textures.json");
    }
    return call.file(path);
  };
  const auto read = loadArt(folder, call.content().numbers);
  if (!read.value) throw std::invalid_argument("the art has an error");
  filesRead_ = std::move(files);

  const Art& fresh = **read.value;
  const auto& recipes = fresh.voxelRecipes->byStuff;
  changes.meshes = !std::equal(recipes.begin(), recipes.end(), voxelRecipes_->byStuff.begin(), areLaidAlike);
  // A style points into the looks and the voxel recipes: both keep their addresses while it is not told.
  if (changes.looks) art_->looks = fresh.looks;
  *voxelRecipes_ = *fresh.voxelRecipes;
  art_->voxelRecipes = voxelRecipes_;
  art_->pixelRecipes = fresh.pixelRecipes;
  art_->cartoonRecipes = fresh.cartoonRecipes;
  art_->pixelSkies = fresh.pixelSkies;
  art_->cartoonSkies = fresh.cartoonSkies;
  art_->voxelSkies = fresh.voxelSkies;
  return changes;
}

}  // namespace recre::gardiens::workshop::pictures
