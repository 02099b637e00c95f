// Rigid bodies against the ground, the board, its frame and its raised cells, at 60 steps a second. Bodies
// ignore each other. It is for show: nothing here reaches the rules.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "games/duel/rules/tableau.hpp"

namespace recre::duel::theatre {

enum class Matter : uint8_t { Ember, Ice, Star, Stone, Ivory, Lead };
inline constexpr std::array<std::string_view, 6> matterIds = {"ember", "ice",   "star",
                                                              "stone", "ivory", "lead"};

inline constexpr float gravity = 18;  // Cells a second, each second: a table's scale, not a world's.

// All that a body can hit.
class Arena {
 public:
  struct Block {
    glm::vec3 min{};
    glm::vec3 max{};
  };

  Arena() = default;
  explicit Arena(const Tableau& tableau);

  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
  // From the middle to the outer edges of the frame, along X and Z.
  [[nodiscard]] glm::vec2 reach() const { return reach_; }
  [[nodiscard]] bool isOverBoard(glm::vec3 point) const;

 private:
  std::vector<Block> blocks_;
  glm::vec2 reach_{};
};

struct Body {
  glm::vec3 at{};  // Of its middle.
  glm::vec3 velocity{};
  glm::mat3 axes{1};
  glm::vec3 spin{};  // Radians a second, about each axis of the world.
  Matter matter{};
  // It touches by a ball of `radius` at each corner, given from its middle. They must outlive it.
  std::span<const glm::vec3> corners = middleOnly;
  float radius = 0.05F;
  float gyration = 0.1F;  // How far from its middle its mass lies.

  [[nodiscard]] bool isStill() const;

  static constexpr std::array<glm::vec3, 1> middleOnly{};
};

// Advances 1/60 s. Gives the speed of the hardest blow that it took, or 0.
float step(Body& body, const Arena& arena);

}  // namespace recre::duel::theatre
