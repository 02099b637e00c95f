// The meshes of the things that spells conjure, in one style. Like `Figures`, it goes with the GL context,
// and builds each mesh when it is first drawn.
#pragma once

#include <map>
#include <string>

#include "games/duel/view/kit/frame.hpp"

namespace recre::duel {

struct PropModel;

class Props {
 public:
  explicit Props(Style style) : style_(style) {}

  void draw(Frame& frame, const PropModel& model, const gfx::Instance& instance);

 private:
  Style style_;
  std::map<std::string, gfx::Mesh> meshes_;
};

}  // namespace recre::duel
