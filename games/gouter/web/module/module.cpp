#include "games/gouter/web/module/module.hpp"

#include <algorithm>
#include <chrono>

#include "engine/core/step_clock.hpp"

namespace recre {

PageModule& pageModule() {
  static gouter::Module only;
  return only;
}

double gouter::secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void gouter::Module::restage() {
  stage.reset();
  if (!context || !content) return;
  stage = std::make_unique<Stage>(*content, effects);
  if (!background.pixels.empty()) stage->setBackground(background);
}

void gouter::Module::frame(double seconds, bool draw) {
  if (guest) sight = guest->look(secondsNow());
  if (sight == nullptr || !stage) return;
  stage->advance(*sight, screen, std::clamp(seconds, 0.0, StepClock::longestFrameSeconds));
  if (draw) lastFrame = stage->draw(*sight, screen, 0);
}

}  // namespace recre
