// What the subcommands that draw start from: the art, and a GL context with no window.
#pragma once

#include <memory>

#include "engine/core/image.hpp"
#include "engine/gfx/offscreen.hpp"
#include "games/gardiens/service/workbench.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

struct Darkroom {
  // Null, once it has said why, when the art is broken or this machine cannot draw.
  static std::unique_ptr<Darkroom> open(const Workbench& bench);

  // False, once it has said so, when GL has refused something.
  static bool drewWell(const Workbench& bench);

  std::shared_ptr<const Art> art;
  gfx::OffscreenContext context;
};

// Null, once it has said why, when it is broken.
std::shared_ptr<const Art> loadArtOrExplain(const Workbench& bench);

struct Photograph {
  Image image;
  DrawStats stats;
};

Photograph photograph(Style& style, const Frame& frame);

// That one, or all three.
std::vector<Era> erasOf(std::optional<Era> chosen);

}  // namespace recre::gardiens
