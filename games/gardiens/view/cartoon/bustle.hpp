// The small things that move on the cartoon land: wildlife, smoke, fire and windmills' sails.
#pragma once

#include "games/gardiens/view/cartoon/kit/model.hpp"
#include "games/gardiens/view/solid/life/wildlife.hpp"

namespace recre::gardiens::cartoon {

class Bustle {
 public:
  // `material` is the scenery's, and must outlive it.
  explicit Bustle(gfx::Material& material);

  void putWildlife(const solid::Take& take, const solid::Swarms& swarms);
  // What burns, smokes and turns in `scenery`.
  void putWorks(const solid::Take& take, const Model& scenery, const Skies<solid::Sky>& skies);

 private:
  void putWings(gfx::Scene& scene, const gfx::Mesh& wing, const solid::Creature& creature,
                gfx::Instance instance);

  gfx::Material& material_;
  gfx::Mesh bird_;
  gfx::Mesh birdWing_;
  gfx::Mesh butterflyWing_;
  gfx::Mesh duck_;
  gfx::Mesh leaf_;
  gfx::Mesh ball_;
  gfx::Mesh flame_;
  gfx::Mesh sails_;
};

}  // namespace recre::gardiens::cartoon
