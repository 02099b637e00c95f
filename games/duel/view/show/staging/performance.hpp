// A staging at a given place. What it shows is a function of its age alone, so it can be drawn at any
// instant and at any rate.
#pragma once

#include <optional>
#include <vector>

#include <glm/mat4x4.hpp>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/show/staging/staging.hpp"

namespace recre::duel::theatre {

// From the end of a staging's hold until the board is bright again.
inline constexpr float gloomSeconds = 0.7F;

struct Spot {
  glm::vec3 at{};
  std::optional<PieceId> piece;  // Who stood there when it began.
};

struct Performance {
  const Staging* staging = nullptr;
  Palette palette{};
  Side side{};
  Spot caster;
  std::vector<Spot> targets;  // One or more.
  std::vector<Spot> area;     // Likewise.
  float flight = 0;           // Seconds, over this distance.
  uint32_t seed = 0;

  [[nodiscard]] float impactSeconds() const { return staging->windup + flight; }
};

// One of the times that a part plays: for one cell and one copy.
struct Showing {
  float start = 0;
  float seconds = 0;
  glm::vec3 from{};
  glm::vec3 to{};
  glm::vec3 stray{};  // From the straight line, half way.
  float heading = 0;  // The yaw of "ahead".
  int copy = 0;
  size_t cells = 1;
  std::optional<PieceId> piece;
  uint32_t seed = 0;

  // `share` goes from 0 to 1.
  [[nodiscard]] glm::vec3 onPath(float share) const;
};

// A spell cast on oneself has no direction, and takes `idleHeading`.
std::vector<Showing> showingsOf(const Performance& performance, const Part& part, float idleHeading);

// Until its last spark is out.
float lengthOf(const Performance& performance);

Color colorAt(const Performance& performance, const Part& part, float share);

}  // namespace recre::duel::theatre
