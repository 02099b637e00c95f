// Draws what a player sees. It keeps only what is for show: the camera, crumbs, shakes.
#pragma once

#include <memory>
#include <optional>

#include "engine/core/image.hpp"
#include "engine/gfx/draw_stats.hpp"
#include "games/gouter/rules/sight.hpp"

namespace recre::gouter {

struct Camera {
  Vec2 centre{};
  double zoom = 1;  // Screen pixels along a pixel of cake.
};

// Sizes are in the canvas's pixels.
struct Screen {
  int width = 1280;
  int height = 720;
  double density = 1;  // Of them along a CSS pixel.
  bool reducedMotion = false;
  Language language = Language::French;
  std::optional<Camera> camera;  // Without one it follows the players of this screen, and the cherry.
};

// It needs a current GL context, and `content` must outlive it. After a lost context, make another.
class Stage {
 public:
  explicit Stage(const Content& content);
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  // Of any size. Until then the wall is plain.
  void setBackground(const Image& picture);

  // Once a frame, drawn or not: takes in the news, and moves the camera and the crumbs.
  void advance(const Sight& sight, const Screen& screen, double seconds);
  gfx::DrawStats draw(const Sight& sight, const Screen& screen, unsigned framebuffer);

  [[nodiscard]] Vec2 toScreen(Vec2 place) const;
  [[nodiscard]] Vec2 toCake(Vec2 onScreen) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace recre::gouter
