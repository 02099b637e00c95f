// `recre gardiens textures`: the clumping, seams and contrast of each texture.
#pragma once

#include <optional>

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct TexturesOptions {
  std::optional<Era> style;  // By default all three.
  bool json = false;
};

int runTextures(const Workbench& bench, const TexturesOptions& options);

}  // namespace recre::gardiens
