// Bakes the built-in maps again, from the project's root: gouter_bakery [ID...]
#include <algorithm>
#include <iostream>
#include <string_view>
#include <vector>

#include "engine/core/lists.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "games/gouter/bakery/cakes/cakes.hpp"
#include "games/gouter/bakery/walls/walls.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/formats/map/mask.hpp"
#include "games/gouter/maps/png.hpp"

namespace recre::gouter {
namespace {

bool writePicture(const std::filesystem::path& path, const Image& picture) {
  const std::error_code error = platform::writeFile(path, encodeSmallPng(picture));
  std::cout << platform::toUtf8(path) << (error ? ": " + error.message() : "") << '\n';
  return !error;
}

int bake(const std::vector<std::string_view>& ids) {
  const std::filesystem::path data = "games/gouter/data";
  const auto content = loadContent(platform::openFolder(data));
  if (!content.value) {
    std::cerr << "Cannot load games/gouter/data. Run this from the project's root.\n";
    return platform::badInput;
  }
  for (const std::string_view id : ids) {
    if (std::any_of(recipes.begin(), recipes.end(), [id](const Recipe& recipe) { return recipe.id == id; }))
      continue;
    std::cerr << "There is no cake \"" << id << "\".\n";
    return platform::badInput;
  }
  for (const Recipe& recipe : recipes) {
    if (!ids.empty() && !isAmong(recipe.id, ids)) continue;
    const std::filesystem::path folder = data / "maps" / recipe.id;
    Tin tin;
    recipe.bake(tin);
    const Image mask = maskOf(tin.turnOut(), content.value->materials);
    if (!writePicture(folder / map_file::terrain, mask)) return platform::badInput;
    const auto wall = paintWall(recipe.id);
    if (wall && !writePicture(folder / map_file::background, *wall)) return platform::badInput;
  }
  return platform::done;
}

}  // namespace
}  // namespace recre::gouter

int main(int count, char** arguments) { return recre::gouter::bake({arguments + 1, arguments + count}); }
