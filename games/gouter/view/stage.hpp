// Draws what a player sees. It keeps only what is for show: the camera, crumbs, shakes.
#pragma once

#include <memory>
#include <optional>

#include "engine/core/image.hpp"
#include "engine/gfx/draw_stats.hpp"
#include "games/gouter/rules/sight.hpp"
#include "games/gouter/view/show/effects.hpp"
#include "games/gouter/view/show/screen.hpp"

namespace recre::gouter {

// It needs a current GL context, and `content` and `effects` must outlive it. After a lost context, make
// another.
class Stage {
 public:
  Stage(const Content& content, const Effects& effects);
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  // Of any size. Until then the wall is plain.
  void setBackground(const Image& picture);

  // What a player of this screen holds now, so that their fighter reacts before the host answers.
  void press(Seat seat, Input input);

  // Once a frame, drawn or not: takes in the news, and moves the camera and the crumbs.
  void advance(const Sight& sight, const Screen& screen, double seconds);
  gfx::DrawStats draw(const Sight& sight, const Screen& screen, unsigned framebuffer);

  [[nodiscard]] Vec2 toScreen(Vec2 place) const;
  // On screen, where the bottom of a fighter's name goes. Empty while it is not to be seen.
  [[nodiscard]] std::optional<Vec2> overHead(Seat seat) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace recre::gouter
