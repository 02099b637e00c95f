// A thing that a spell conjures, as props.json describes it. It stands on Y and points along +Z.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "games/duel/view/kit/materials.hpp"

namespace recre::duel::theatre {

enum class PropShape : uint8_t { Ball, Box, Pebble, Rock, Rod, Cone, Hoop, Star, Lathe, Tube, Slab };
inline constexpr std::array<std::string_view, 11> propShapeIds = {
    "ball", "box", "pebble", "rock", "rod", "cone", "hoop", "star", "lathe", "tube", "slab"};

// Only what is not solid can fade.
enum class PropFinish : uint8_t { Solid, Glass, Light };
inline constexpr std::array<std::string_view, 3> propFinishIds = {"solid", "glass", "light"};

struct PropPiece {
  PropShape shape{};
  std::vector<glm::vec4> points;  // A lathe's (radius, height), a slab's (x, y), a tube's (x, y, z, radius).
  int sides = 8;
  float thickness = 0.05F;  // Of a hoop, a star or a slab.
  bool isFaceted = false;

  glm::vec3 at{};
  glm::vec3 size{1};
  glm::vec3 turn{};  // Yaw, pitch and roll, in degrees.
  int around = 1;    // Copies about Y.
  bool isMirrored = false;

  PropFinish finish{};
  Stuff stuff{};
  Color color = rgb(0xffffff);
  std::optional<Color> topColor;
  float glow = 0;
  float alpha = 1;
  std::optional<float> topAlpha;
};

struct PropModel {
  std::string id;
  bool isTinted = false;  // By the colours of the part that shows it.
  bool isInked = true;    // A line would swallow what is thin or tiny.
  std::vector<PropPiece> pieces;
};

// Every file has these, which make the die.
inline constexpr std::array<std::string_view, 2> dieProps = {"die", "pips"};

// The pieces of that finish, joined; there may be none.
gfx::Geometry geometryOf(const PropModel& model, PropFinish finish);

}  // namespace recre::duel::theatre
