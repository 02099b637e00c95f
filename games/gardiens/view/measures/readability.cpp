#include "games/gardiens/view/measures/readability.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

namespace recre::gardiens {
namespace {

Image partOf(const Image& picture, gfx::Rect box) {
  Image part(box.width, box.height);
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) part.set(x, y, picture.get(box.x + x, box.y + y));
  }
  return part;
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

ReadabilityTour::ReadabilityTour(const std::shared_ptr<const Setup>& setup, const Looks& looks,
                                 const Style& style, const Camera& camera, const Scope& scope)
    : camera_(camera), models_(modelsOf(setup->numbers)), tableaux_(tableauxOf(setup, looks, style, camera)) {
  const auto isMonster = [this](size_t model) { return models_.at(model).role == Model::Role::Monster; };
  const auto addSteps = [&](size_t tableau, std::optional<Ambiance> ambiance) {
    const std::vector<Tableau::Sitter>& sitters = tableaux_[tableau].sitters;
    for (size_t sitter = 0; sitter < sitters.size(); ++sitter) {
      const size_t model = sitters[sitter].model;
      if (!scope.model || model == scope.model || (isMonster(model) && isMonster(*scope.model)))
        steps_.push_back({tableau, ambiance, sitter});
    }
  };
  for (size_t tableau = 0; tableau < tableaux_.size(); ++tableau) {
    addSteps(tableau, std::nullopt);
    for (size_t index = 0; index < ambianceNames.size(); ++index) {
      const auto ambiance = static_cast<Ambiance>(index);
      if (!scope.ambiance || ambiance == scope.ambiance) addSteps(tableau, ambiance);
    }
  }
}

std::array<Frame, 2> ReadabilityTour::frames() const {
  const Step& step = steps_.at(stepsDone_);
  const Tableau& tableau = tableaux_[step.tableau];
  const Ambiance ambiance = step.ambiance.value_or(Ambiance::Noon);
  const auto frameWithout = [&](Hidden hidden) {
    hidden.glare = !step.ambiance;
    return Frame{.game = tableau.game,
                 .previous = tableau.game,
                 .viewSeconds = paradeSeconds,
                 .viewSeed = tableau.game.setup->level.scenerySeed,
                 .camera = camera_,
                 .daylight = {ambiance, ambiance},
                 .hidden = std::move(hidden)};
  };
  return {frameWithout({.shadows = true}), frameWithout(tableau.sittersHidden)};
}

void ReadabilityTour::advance() {
  const PicturePair& pictures = pictures_.value();
  const Step& step = steps_.at(stepsDone_++);
  const Tableau::Sitter& sitter = tableaux_[step.tableau].sitters[step.sitter];
  Blob& silhouette = silhouettes_[step.sitter];
  if (step.ambiance) {
    Seen& seen = seen_[{*step.ambiance, sitter.model}];
    seen.places.push_back(contrastOf(pictures, silhouette));
    if (sitter.isAtHome) seen.portrait = {sitter.box, partOf(pictures.with, sitter.box), silhouette};
  } else {
    silhouette = silhouetteIn(pictures, sitter.box);
  }
  const Step& next = steps_[std::min(stepsDone_, steps_.size() - 1)];
  if (next.tableau != step.tableau || next.ambiance != step.ambiance) pictures_.reset();
}

std::vector<Reading> ReadabilityTour::readings() const {
  std::vector<Reading> all;
  for (const auto& [subject, seen] : seen_)
    all.push_back({models_[subject.second], subject.first, medianOf(seen.places), seen.portrait});
  for (Reading& reading : all) {
    if (reading.model.role == Model::Role::Monster) reading.lookalike = lookalikeOf(reading, all);
  }
  return all;
}

}  // namespace recre::gardiens
