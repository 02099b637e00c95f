// `recre gardiens shot`: a picture of a level, from the page's own renderer.
#pragma once

#include <optional>
#include <string>

#include "games/gardiens/service/workbench.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

struct ShotOptions {
  std::string level;
  std::optional<Era> style;          // By default the level's own.
  std::optional<Ambiance> ambiance;  // By default the level's own.
  std::optional<int> wave;           // 0 is the level before any play. By default a late one.
  Quality quality = Quality::Full;
  Viewpoint viewpoint = Viewpoint::Game;
  std::vector<double> closeUp;  // Empty, or its x, y and width in cells.
  bool json = false;
  std::string size = "1280x720";
  std::string file;
};

int runShot(const Workbench& bench, const ShotOptions& options);

}  // namespace recre::gardiens
