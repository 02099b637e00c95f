// How well every model stands out in one style, under each ambiance (docs/gardiens/art.md).
#pragma once

#include <optional>

#include "engine/gfx/texture.hpp"
#include "games/gardiens/view/measures/contrast.hpp"
#include "games/gardiens/view/measures/parade.hpp"

namespace recre::gardiens {

struct Reading {
  // The monster that is easiest to take for another.
  struct Lookalike {
    std::string id;
    double colorGap = 0;   // The ΔE between their mean colours.
    double sizeRatio = 1;  // The taller's height over the other's.
  };

  Model model;
  Ambiance ambiance{};
  Contrast contrast;
  std::optional<Lookalike> lookalike;
};

// A job in small steps. Needs a GL context for all its life.
class ReadabilityTour {
 public:
  ReadabilityTour(Era era, const std::shared_ptr<const Art>& art, const std::shared_ptr<const Setup>& setup,
                  const Camera& camera = {});

  [[nodiscard]] size_t steps() const { return tableaux_.size() * (ambianceNames.size() + 1); }
  [[nodiscard]] size_t stepsDone() const { return stepsDone_; }

  // Takes two pictures.
  void advance();

  // Once every step is done. By ambiance, then by model.
  [[nodiscard]] std::vector<Reading> readings() const;

 private:
  PicturePair photograph(Style& style, const Tableau& tableau, Ambiance ambiance) const;

  Camera camera_;
  gfx::RenderTarget target_;
  std::unique_ptr<Style> style_;
  std::unique_ptr<Style> crispStyle_;  // Spills no light round a model, so that silhouettes are exact.
  std::vector<Model> models_;
  std::vector<Tableau> tableaux_;
  std::vector<Blob> silhouettes_;  // By sitter of the current tableau.
  std::array<std::vector<std::vector<Contrast>>, ambianceNames.size()> seen_;  // Then by model and by place.
  size_t stepsDone_ = 0;
};

}  // namespace recre::gardiens
