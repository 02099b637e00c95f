// Stands in for pictures/ in a program built without EGL, which links nothing that draws.
#include "engine/platform/exit_status.hpp"
#include "games/duel/service/pictures/shot.hpp"

namespace recre::duel {
namespace {

int refuseToDraw(const Workbench& bench) {
  bench.explain({.errors = {{"cannot-draw", "EGL"}}});
  return platform::badInput;
}

}  // namespace

int runShot(const Workbench& bench, const ShotOptions& /*options*/) { return refuseToDraw(bench); }

}  // namespace recre::duel
