#include "games/gardiens/view/acting/shots.hpp"

#include "engine/core/step_clock.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/acting/motion.hpp"

namespace recre::gardiens {

Shot blended(const Frame& frame, Shot shot) {
  const auto& earlier = frame.previous.shots;
  const auto before = std::lower_bound(earlier.begin(), earlier.end(), shot.id,
                                       [](const Shot& other, uint32_t id) { return other.id < id; });
  const bool isNew = before == earlier.end() || before->id != shot.id;
  const double flownBefore = isNew ? 0 : before->flownSeconds;
  shot.position = lerp(isNew ? shot.from : before->position, shot.position, frame.blend);
  shot.flownSeconds = flownBefore + (shot.flownSeconds - flownBefore) * frame.blend;
  return shot;
}

double progressOf(const Shot& shot, const Monster* target) {
  const double flown = distance(shot.from, shot.position);
  const double left = target != nullptr ? distance(shot.position, target->position) : 0;
  return flown > 0 ? flown / (flown + left) : 0;
}

double fallOf(const Frame& frame, const Meteor& meteor) {
  const double seconds = powersOf(frame.game).meteor.fallSeconds;
  const double lag = frame.game.steps > frame.previous.steps ? (1 - frame.blend) * stepSeconds : 0;
  return seconds > 0 ? 1 - shareOf(meteor.fallSeconds + lag, 0, seconds) : 1;
}

}  // namespace recre::gardiens
