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

// The board darkens along a spell's way, so that its light stands out.
struct Gloom {
  glm::vec3 from{};
  glm::vec3 to{};
  float depth = 0;  // From 0 to 1.

  [[nodiscard]] float depthAt(glm::vec3 point) const;
};

struct Sketch {
  Motes motes;
  std::vector<PlacedProp> props;
  std::vector<Nudge> nudges;
  std::vector<SpellLight> lights;
  std::vector<Gloom> glooms;
  float shake = 0;

  // `mote` says how it looks as a mote; as a prop, it is at `place` in that colour.
  void add(const Repertoire& repertoire, Bit bit, Mote mote, const glm::mat4& place, float flash = 0);
};

void addTo(Sketch& sketch, const Repertoire& repertoire, const Performance& performance, float age,
           const Onlooker& onlooker);

}  // namespace recre::duel::theatre
