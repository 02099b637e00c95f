// How well every model stands out in one style, under each ambiance (docs/gardiens/art-measures.md).
#pragma once

#include <map>
#include <optional>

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

  // The model where it stands in the parade.
  struct Portrait {
    gfx::Rect box;  // The part of the picture that `image` is.
    Image image;
    Blob silhouette;
  };

  Model model;
  Ambiance ambiance{};
  Contrast contrast;
  Portrait portrait;
  std::optional<Lookalike> lookalike;
};

// A job in small steps. Its caller takes the pictures, so that a page need not wait for them.
class ReadabilityTour {
 public:
  struct Scope {
    std::optional<size_t> model;  // A place in `modelsOf`. A monster brings the others, to be compared.
    std::optional<Ambiance> ambiance;
  };

  ReadabilityTour(const std::shared_ptr<const Setup>& setup, const Looks& looks, const Style& style,
                  const Camera& camera, const Scope& scope);

  [[nodiscard]] size_t steps() const { return steps_.size(); }
  [[nodiscard]] size_t stepsDone() const { return stepsDone_; }

  // While this holds, the next step needs `give` to be called with the pictures of `frames`.
  [[nodiscard]] bool needsPictures() const { return !pictures_; }
  [[nodiscard]] std::array<Frame, 2> frames() const;
  void give(PicturePair pictures) { pictures_ = std::move(pictures); }

  // Measures one model at one place.
  void advance();

  // Once every step is done. By ambiance, then by model.
  [[nodiscard]] std::vector<Reading> readings() const;

 private:
  struct Step {
    size_t tableau = 0;
    std::optional<Ambiance> ambiance;  // Without one, it finds the silhouette.
    size_t sitter = 0;
  };
  struct Seen {
    std::vector<Contrast> places;
    Reading::Portrait portrait;
  };

  Camera camera_;
  std::vector<Model> models_;
  std::vector<Tableau> tableaux_;
  std::vector<Step> steps_;
  size_t stepsDone_ = 0;
  std::optional<PicturePair> pictures_;
  std::map<size_t, Blob> silhouettes_;                // By sitter of the current tableau.
  std::map<std::pair<Ambiance, size_t>, Seen> seen_;  // With its model.
};

}  // namespace recre::gardiens
