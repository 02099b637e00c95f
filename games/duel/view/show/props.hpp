// The meshes of the things that spells conjure, in one style. Like `Figures`, it goes with the GL context,
// and builds each mesh when it is first drawn.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "games/duel/view/kit/frame.hpp"

namespace recre::duel {

namespace theatre {
struct PropModel;
}

class Props {
 public:
  explicit Props(Style style) : style_(style) {}

  void draw(Frame& frame, const theatre::PropModel& model, const gfx::Instance& instance);

  // Darkens the cell whose top has its middle there.
  void shade(Frame& frame, glm::vec3 cell, float depth);

 private:
  using Meshes = std::array<std::optional<gfx::Mesh>, 3>;  // One for each finish that it has.

  const Meshes& meshesOf(const theatre::PropModel& model);

  Style style_;
  std::optional<gfx::Mesh> square_;
  std::map<std::string, Meshes> meshes_;
};

}  // namespace recre::duel
