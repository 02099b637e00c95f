// The figures of a game's characters, sculpted when first needed, in the detail that the frame can afford.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/gardiens/view/acting/casting.hpp"
#include "games/gardiens/view/solid/actors/kits/place.hpp"
#include "games/gardiens/view/solid/figures/figure.hpp"
#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::solid::actors {

// How a whole group is drawn.
struct Rendition {
  Detail detail = Detail::Game;
  bool castsShadow = true;  // Or else it has a round one.
};

struct Plan {
  Rendition stars;  // Guardians and the hero.
  Rendition crowd;
  bool isThronged = false;

  // A boss is too large to be as rough as a crowd.
  [[nodiscard]] Detail detailOf(const MonsterType& type) const {
    return type.boss ? std::max({crowd.detail, stars.detail, Detail::Sketch}) : crowd.detail;
  }
};

// A figure in one frame.
struct Stance {
  Attitude attitude;
  Posture posture;
  Color tint = rgb(0xffffff);
  Color flash;
  double glow = 0;
  bool isGhost = false;
};

// A figure as it was put on the scene.
struct Sitting {
  const Persona* persona = nullptr;
  const Figure* figure = nullptr;
  Detail detail = Detail::Sketch;
  glm::mat4 place{1};
  std::vector<glm::mat4> bones;
};

class Troupe : public Casting<Persona> {
 public:
  explicit Troupe(const Commission& commission);

  // For its measurements, which every detail shares.
  const Figure& figureOf(const Persona& persona, Detail detail = Detail::Sketch);

  // The richest that fits the budget. It counts the monsters yet to come as well, a number that only falls
  // during a wave: so it cannot swing to and fro.
  Plan planFor(const Take& take);

  void seat(const Persona& persona, Detail detail, const Stance& stance, Sitting& sitting);
  void put(gfx::Scene& scene, const Sitting& sitting, const Stance& stance, bool castsShadow);

  void putEmblem(gfx::Scene& scene, const std::string& name, const glm::mat4& place);

 private:
  using Group = std::vector<std::pair<const Persona*, int>>;  // With how many play each.
  struct Model {
    Figure figure;
    std::optional<gfx::Mesh> mesh;
  };
  struct Cost {
    double triangles = 0;
    int drawCalls = 0;
  };

  Model& modelOf(const Persona& persona, Detail detail);
  Cost costOf(const Group& group, Rendition rendition);
  // The richest rendition of `group` within `budget`, from which it takes its cost.
  Rendition afford(const Group& group, Detail finest, Cost& budget);
  void countHeads(const Game& game);

  Era era_;
  Quality quality_;
  gfx::Material material_;
  std::optional<gfx::Material> ghostMaterial_;
  std::vector<std::map<Detail, Model>> models_;  // By persona.
  std::map<std::string, gfx::Mesh> emblems_;
  Group stars_;
  Group crowd_;
};

}  // namespace recre::gardiens::solid::actors
