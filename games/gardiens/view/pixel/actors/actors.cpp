#include "games/gardiens/view/pixel/actors/actors.hpp"

#include "games/gardiens/view/pixel/actors/effects.hpp"
#include "games/gardiens/view/pixel/actors/show.hpp"

namespace recre::gardiens::pixel {

Actors::Actors(const Looks& looks, const Setup& setup) : troupe_(looks, setup.numbers), route_(setup) {}

void Actors::put(Stage& stage, const Frame& frame) {
  cues_.read(frame);
  const Show show = {stage, frame, troupe_, route_, cues_};
  putGuardians(show);
  putMonsters(show);
  putHero(show);
  putShots(show);
  putMeteors(show);
  putEnding(show);
  for (const RecentEvent& recent : frame.recent) {
    const Moment moment = {show, recent.ageSeconds, recent.serial};
    std::visit([&moment](const auto& event) { play(moment, event); }, recent.event);
  }
}

}  // namespace recre::gardiens::pixel
