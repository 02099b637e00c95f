// Light that spreads in the air, worked out in a few small pictures: bloom and sun shafts.
#pragma once

#include <optional>
#include <vector>

#include "engine/gfx/scene/screen_pass.hpp"
#include "engine/gfx/scene/targets.hpp"

namespace recre::gfx {

class Glare {
 public:
  Glare();

  // `bloom` and `shafts` are strengths; one that is 0 is not worked out.
  void paint(const SceneTarget& picture, const Texture& shadowMap, float bloom, float shafts,
             DrawStats& stats);

  // The bloom in its colour, and the shafts in its alpha. Both hold square roots, for the sake of dim tones.
  [[nodiscard]] const Texture& texture() const { return targets_.front().texture(); }

 private:
  void blur(size_t from, size_t into, glm::vec2 stride, DrawStats& stats, std::optional<size_t> tighter = {});

  ScreenPass gather_;
  ScreenPass blur_;
  std::vector<RenderTarget> targets_;
};

}  // namespace recre::gfx
