// Stands in for pictures/ in a program built without EGL, which links nothing that draws.
#include "engine/platform/refuse.hpp"
#include "games/duel/service/pictures/shot.hpp"

namespace recre::duel {

int runShot(const Workbench& bench, const ShotOptions& /*options*/) { return platform::refuseToDraw(bench); }

}  // namespace recre::duel
