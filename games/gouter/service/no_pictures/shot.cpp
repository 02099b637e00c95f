// Stands in for pictures/ in a program built without EGL, which links nothing that draws.
#include "games/gouter/service/pictures/shot.hpp"

#include "engine/platform/exit_status.hpp"

namespace recre::gouter {

int runShot(const Workbench& bench, const ShotOptions& /*options*/) {
  bench.explain({.errors = {{"cannot-draw", "EGL"}}});
  return platform::badInput;
}

}  // namespace recre::gouter
