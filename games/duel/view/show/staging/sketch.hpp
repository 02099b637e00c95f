// What the spells show at one instant, before any of it is drawn.
#pragma once

#include <vector>

#include <glm/mat4x4.hpp>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/show/staging/performance.hpp"

namespace recre::duel::theatre {

struct Onlooker {
  glm::vec3 eyeward{0, 0.7F, 0.7F};  // From the board, of length 1.
  glm::vec3 wind{};
  Look look;
};

struct PlacedProp {
  const PropModel* model = nullptr;
  gfx::Instance instance;
};

// What a spell does to a figure, on top of its own act.
struct Nudge {
  PieceId piece{};
  glm::vec3 shift{};
  gfx::Placing turn;
  Color flash;
};

struct Sketch {
  Motes motes;
  std::vector<PlacedProp> props;
  std::vector<Nudge> nudges;
  std::vector<SpellLight> lights;
  float shake = 0;

  // `mote` says how it looks as a mote; as a prop, it is at `place` in that colour.
  void add(const Repertoire& repertoire, Bit bit, Mote mote, const glm::mat4& place, float flash = 0);
};

void addTo(Sketch& sketch, const Repertoire& repertoire, const Performance& performance, float age,
           const Onlooker& onlooker);

}  // namespace recre::duel::theatre
