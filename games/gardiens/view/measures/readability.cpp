#include "games/gardiens/view/measures/readability.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "games/gardiens/view/art.hpp"

namespace recre::gardiens {
namespace {

std::shared_ptr<const Art> withoutSpill(const Art& art) {
  const auto crisp = std::make_shared<Art>(art);
  for (auto* skies : {&crisp->cartoonSkies, &crisp->voxelSkies}) {
    for (solid::Sky& sky : skies->byAmbiance) sky.bloom = sky.rays = 0;
  }
  return crisp;
}

std::optional<Reading::Lookalike> lookalikeOf(const Reading& reading, const std::vector<Reading>& all) {
  // Half as tall again counts as much as a plainly different colour.
  const auto apartness = [](const Reading::Lookalike& pair) {
    return pair.colorGap + 20 * (pair.sizeRatio - 1);
  };
  std::optional<Reading::Lookalike> nearest;
  for (const Reading& other : all) {
    if (other.model.role != Model::Role::Monster || other.ambiance != reading.ambiance || &other == &reading)
      continue;
    const auto [shorter, taller] = std::minmax(reading.contrast.heightPixels, other.contrast.heightPixels);
    const Reading::Lookalike pair{other.model.id,
                                  glm::distance(reading.contrast.meanLab, other.contrast.meanLab),
                                  static_cast<double>(taller) / std::max(1, shorter)};
    if (!nearest || apartness(pair) < apartness(*nearest)) nearest = pair;
  }
  return nearest;
}

}  // namespace

ReadabilityTour::ReadabilityTour(Era era, const std::shared_ptr<const Art>& art,
                                 const std::shared_ptr<const Setup>& setup, const Camera& camera)
    : camera_(camera),
      target_(camera.width, camera.height),
      style_(makeStyle(era, art, setup)),
      crispStyle_(makeStyle(era, withoutSpill(*art), setup)),
      models_(modelsOf(setup->numbers)),
      tableaux_(tableauxOf(setup, art->looks, *style_, camera)) {
  for (auto& byModel : seen_) byModel.resize(models_.size());
}

void ReadabilityTour::advance() {
  const Tableau& tableau = tableaux_[stepsDone_ / (ambianceNames.size() + 1)];
  const size_t stage = stepsDone_++ % (ambianceNames.size() + 1);
  if (stage == 0) {
    const PicturePair pair = photograph(*crispStyle_, tableau, Ambiance::Noon);
    silhouettes_.clear();
    for (const Tableau::Sitter& sitter : tableau.sitters)
      silhouettes_.push_back(silhouetteIn(pair, sitter.box));
    return;
  }
  const PicturePair pair = photograph(*style_, tableau, static_cast<Ambiance>(stage - 1));
  for (size_t sitter = 0; sitter < tableau.sitters.size(); ++sitter)
    seen_[stage - 1][tableau.sitters[sitter].model].push_back(contrastOf(pair, silhouettes_[sitter]));
}

PicturePair ReadabilityTour::photograph(Style& style, const Tableau& tableau, Ambiance ambiance) const {
  const auto pictureWithout = [&](const Hidden& hidden) {
    style.draw({.game = tableau.game,
                .previous = tableau.game,
                .viewSeconds = 1,
                .viewSeed = tableau.game.setup->level.scenerySeed,
                .camera = camera_,
                .daylight = {ambiance, ambiance},
                .hidden = hidden},
               target_.framebuffer());
    return target_.read();
  };
  return {pictureWithout({.shadows = true}), pictureWithout(tableau.sittersHidden)};
}

std::vector<Reading> ReadabilityTour::readings() const {
  std::vector<Reading> all;
  for (size_t ambiance = 0; ambiance < seen_.size(); ++ambiance) {
    for (size_t model = 0; model < models_.size(); ++model)
      all.push_back({models_[model], static_cast<Ambiance>(ambiance), medianOf(seen_[ambiance][model])});
  }
  for (Reading& reading : all) {
    if (reading.model.role == Model::Role::Monster) reading.lookalike = lookalikeOf(reading, all);
  }
  return all;
}

}  // namespace recre::gardiens
