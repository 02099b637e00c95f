// The sorcerers, familiars and metamorphoses. A sorcerer is about 1.3 cells tall, on a base of its side's
// colour.
#pragma once

#include <memory>

#include "games/duel/view/figures/act.hpp"
#include "games/duel/view/kit/frame.hpp"

namespace recre::duel {

struct Pose {
  Figure figure{};
  Side side{};
  glm::mat4 place{1};  // Of its feet. Unturned, it faces south.
  Act act = Act::Idle;
  float progress = 0;  // Through the act, from 0 to 1. A walk's is one cell.
  float phase = 0;     // Seconds added to the frame's, so that no two idle together.
  Color flash;         // Laid over it, by its alpha.
};

// From the foot of its base to its highest point.
float heightOf(Figure figure);
// Of the narrowest gate that it would pass through the middle of.
float widthOf(Figure figure);

// The ball that a portrait should show: the face, and most of what is on the head.
struct Bust {
  glm::vec3 centre{};
  float radius = 0;
};

Bust faceOf(Figure figure);

// Builds each mesh when it is first drawn, and a finer one when it is drawn large. One draw call a figure.
class Figures {
 public:
  explicit Figures(Style style);
  Figures(const Figures&) = delete;
  Figures& operator=(const Figures&) = delete;
  ~Figures();

  void draw(Frame& frame, const Pose& pose);

 private:
  struct Models;
  std::unique_ptr<Models> models_;
};

}  // namespace recre::duel
