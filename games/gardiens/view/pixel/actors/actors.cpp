#include "games/gardiens/view/pixel/actors/actors.hpp"

#include "games/gardiens/view/pixel/actors/effects.hpp"
#include "games/gardiens/view/pixel/actors/show.hpp"

namespace recre::gardiens::pixel {

Actors::Actors(const Looks& looks, const Setup& setup)
    : troupe_(looks, setup.numbers, roleOf), route_(setup) {}

void Actors::put(Stage& stage, const Frame& frame) {
  cues_.read(frame);
  const Show show = {{frame, route_, cues_}, stage, troupe_};
  putGuardians(show);
  putMonsters(show);
  putHero(show);
  putShots(show);
  putMeteors(show);
  putEnding(show);
  playRecentEvents(show);
}

}  // namespace recre::gardiens::pixel
