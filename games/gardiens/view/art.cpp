#include "games/gardiens/view/art.hpp"

#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

Loaded<std::shared_ptr<const Art>> loadArt(const DataFolder& folder, const Numbers& numbers) {
  auto looks = loadLooks(folder("looks.json"), numbers);
  auto ambiances = loadAmbiances(folder("ambiances.json"));
  auto textures = loadTextures(folder("textures.json"));

  Report report = looks.report;
  report.append(ambiances.report);
  report.append(textures.report);
  if (!looks.value || !ambiances.value || !textures.value) return {std::nullopt, report};
  return {
      std::make_shared<const Art>(Art{std::move(*looks.value), *ambiances.value, std::move(*textures.value)}),
      report};
}

}  // namespace recre::gardiens
