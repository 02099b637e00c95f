// The sorcerers, familiars and metamorphoses. A sorcerer is about 1.3 cells tall, on a base of its side's
// colour.
#pragma once

#include <memory>

#include "games/duel/view/kit/frame.hpp"

namespace recre::duel {

enum class Act : uint8_t { Idle, Walk, Cast, Flinch, Cheer, Limp };

struct Pose {
  Figure figure{};
  Side side{};
  glm::mat4 place{1};  // Of its feet. Unturned, it faces south.
  Act act = Act::Idle;
  float progress =
      0;  // Through the act, from 0 to 1. A walk's is one cell; a spell leaves at `releaseProgress`.
  float phase = 0;  // Seconds added to the frame's, so that no two idle together.
  Color flash;      // Laid over it, by its alpha.
};

inline constexpr float releaseProgress = 0.5F;

float heightOf(Figure figure);

// Builds each mesh when it is first drawn.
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
