#include "games/duel/view/stage/rain.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/gfx/model/shapes.hpp"

namespace recre::duel {
namespace {

// Its head is at the origin, and its tail fades along Y.
gfx::Geometry streakModel() {
  gfx::Geometry streak;
  const Color gone = rgb(0xffffff, 0);
  streak.addQuad({gfx::Vertex{.position = {-0.5F, 0, 0}},
                  {.position = {0.5F, 0, 0}},
                  {.position = {0.4F, 1, 0}, .color = gone},
                  {.position = {-0.4F, 1, 0}, .color = gone}});
  return streak;
}

Color rainColor(float opacity) { return rgb(0xd0e0ff, static_cast<uint8_t>(255 * opacity)); }

}  // namespace

Rain::Rain() : streak_(streakModel()), ring_(gfx::lathe({{0.5F, 0}, {0.41F, 0}}, 14)) {}

void Rain::draw(Frame& frame, const Tableau& tableau, const Air& air) {
  rainOn(tableau, air, rainfall_);
  const bool isFine = air.look.style == Style::Realiste;
  // A streak is as wide on screen wherever it is, or those that pass the eye would be bars.
  const float pixels =
      std::max(1.1F, (isFine ? 1.2F : 1.9F) * static_cast<float>(frame.lens.picture().y) / 720);
  const float widthAtOneCell = pixels / frame.lens.pixelsPerUnitAt({}) / glm::length(frame.lens.eye());
  for (const Rainfall::Ring& ring : rainfall_.rings) {
    frame.scene.add(
        ring_, frame.materials.decal,
        {.place = gfx::matrixOf({.at = ring.at, .size = glm::vec3{0.05F + 0.3F * std::sqrt(ring.age)}}),
         .tint = rainColor(0.55F * (1 - ring.age) * (1 - 0.5F * ring.age))});
  }
  const auto addStreak = [&](const Rainfall::Streak& streak, float strength) {
    const glm::vec3 along = streak.tail - streak.head;
    const glm::vec3 eyeward = frame.lens.eye() - streak.head;
    const glm::vec3 across = glm::cross(along, eyeward);
    const glm::mat4 place{
        glm::vec4{across * (widthAtOneCell * glm::length(eyeward) / (glm::length(across) + 1e-6F)), 0},
        glm::vec4{along, 0}, glm::vec4{eyeward, 0}, glm::vec4{streak.head, 1}};
    frame.scene.add(streak_, frame.materials.decal,
                    {.place = place, .tint = rainColor(strength * streak.opacity)});
  };
  for (const Rainfall::Streak& drop : rainfall_.drops) addStreak(drop, 0.5F);
  for (const Rainfall::Streak& droplet : rainfall_.droplets) addStreak(droplet, 0.9F);
}

}  // namespace recre::duel
