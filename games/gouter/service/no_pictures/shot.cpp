// Stands in for pictures/ in a program built without EGL, which links nothing that draws.
#include "games/gouter/service/pictures/shot.hpp"

#include "engine/platform/refuse.hpp"

namespace recre::gouter {

int runShot(const Workbench& bench, const ShotOptions& /*options*/) { return platform::refuseToDraw(bench); }

}  // namespace recre::gouter
