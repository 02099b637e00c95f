#include "games/gardiens/view/textures/textures.hpp"

namespace recre::gardiens {

Loaded<Textures> loadTextures(const DataFile& file) {
  Textures textures;
  Report report = readJson(file, [&](Field root) {
    root.formatVersion(1);
    const Field pixel = root["pixel"];
    for (size_t index = 0; index < soilNames.size(); ++index) {
      describeRecipe(pixel[soilNames[index]], textures.pixel[index], soilNames[index]);
    }
  });
  return loadedIfOk(std::move(textures), std::move(report));
}

}  // namespace recre::gardiens
