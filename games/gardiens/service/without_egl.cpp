// Stands in for pictures/ in a program built without EGL.
#ifndef RECRE_HAS_EGL

#include "engine/platform/refuse.hpp"
#include "games/gardiens/service/pictures/exposure.hpp"
#include "games/gardiens/service/pictures/readability.hpp"
#include "games/gardiens/service/pictures/shot.hpp"
#include "games/gardiens/service/pictures/textures.hpp"

namespace recre::gardiens {

int runShot(const Workbench& bench, const ShotOptions& /*options*/) { return platform::refuseToDraw(bench); }
int runTextures(const Workbench& bench, const TexturesOptions& /*options*/) {
  return platform::refuseToDraw(bench);
}
int runExposure(const Workbench& bench, const ExposureOptions& /*options*/) {
  return platform::refuseToDraw(bench);
}
int runReadability(const Workbench& bench, const ReadabilityOptions& /*options*/) {
  return platform::refuseToDraw(bench);
}

}  // namespace recre::gardiens

#endif
