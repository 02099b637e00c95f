// All that a game puts on a 3D land: pedestals, characters, shots, effects and the player's marks.
#pragma once

#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::solid {

// What a great event does to the whole picture.
struct Jolt {
  glm::vec2 shake{};  // In pixels.
  Color veil;
};

class Actors {
 public:
  // `land` must outlive them.
  Actors(const Commission& commission, Land& land);
  ~Actors();

  Jolt put(const Take& take);

  // The awake pedestal whose stone or guardian `ray` meets first.
  [[nodiscard]] std::optional<PedestalId> pedestalOn(const gfx::Ray& ray, const Game& game) const;
  [[nodiscard]] bool isHeroOn(const gfx::Ray& ray, const Game& game) const;

 private:
  struct Company;

  std::unique_ptr<Company> company_;
};

}  // namespace recre::gardiens::solid
