// All that moves on the voxel land, as instances of one box.
#pragma once

#include "games/gardiens/view/solid/life/wildlife.hpp"
#include "games/gardiens/view/voxel/world/country.hpp"

namespace recre::gardiens::voxel {

class Life {
 public:
  // `material` and `skies` must outlive it.
  Life(const Country& country, const solid::Land& land, gfx::Material& material,
       const Skies<solid::Sky>& skies);

  void put(const solid::Take& take, const Fixtures& fixtures);

 private:
  void putBox(const solid::Take& take, const glm::mat4& place, Color color, float glow = 0);
  void putWings(const solid::Take& take, const solid::Creature& creature, glm::vec3 size, Color color);
  void putWildlife(const solid::Take& take);
  void putFlag(const solid::Take& take, glm::vec3 top);
  void putSails(const solid::Take& take, glm::vec3 hub);
  void putBoat(const solid::Take& take, glm::vec3 mooring);
  void putSparks(const solid::Take& take, glm::vec3 rift);
  void putFish(const solid::Take& take, glm::vec3 pool);
  void putSplash(const solid::Take& take, glm::vec3 at, float age);
  void putDust(const solid::Take& take);

  gfx::Material& material_;
  const Skies<solid::Sky>& skies_;
  gfx::Mesh box_;
  solid::Wildlife wildlife_;
  std::vector<glm::vec3> pools_;  // Open water, at its surface.
  std::optional<glm::vec3> mooring_;
  Vec2 playArea_;
};

}  // namespace recre::gardiens::voxel
