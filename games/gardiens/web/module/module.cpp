#include "games/gardiens/web/module/module.hpp"

namespace recre::gardiens {

void Module::frame(double seconds, bool draw) {
  if (!session) return;
  session->advance(seconds, speed);

  Style* drawn = draw ? style() : nullptr;
  if (drawn == nullptr) return;
  auto picture = session->frame();
  picture.camera = camera;
  picture.overlay = overlay;
  picture.reducedMotion = reducedMotion;
  lastFrame = drawn->draw(picture, 0);
}

}  // namespace recre::gardiens
