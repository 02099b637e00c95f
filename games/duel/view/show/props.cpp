#include "games/duel/view/show/props.hpp"

#include <numbers>

#include "engine/gfx/model/shapes.hpp"
#include "games/duel/view/show/staging/prop_model.hpp"

namespace recre::duel {

using theatre::PropFinish;
using theatre::PropModel;

void Props::draw(Frame& frame, const PropModel& model, const gfx::Instance& instance) {
  const std::array materials = {&frame.materials.solid, &frame.materials.glass, &frame.materials.light};
  const Meshes& meshes = meshesOf(model);
  for (size_t finish = 0; finish < meshes.size(); ++finish) {
    if (const auto& mesh = meshes[finish]) frame.scene.add(*mesh, *materials[finish], instance);
  }
}

void Props::shade(Frame& frame, glm::vec3 cell, float depth) {
  if (!square_) square_.emplace(gfx::square());
  frame.scene.add(*square_, frame.materials.decal,
                  {.place = gfx::matrixOf(
                       {.at = cell + glm::vec3{0, 0.008F, 0}, .pitch = -std::numbers::pi_v<float> / 2}),
                   .tint = rgb(0x0c0a2c, static_cast<uint8_t>(255 * depth))});
}

const Props::Meshes& Props::meshesOf(const PropModel& model) {
  const auto [entry, isNew] = meshes_.try_emplace(model.id);
  if (!isNew) return entry->second;
  for (const PropFinish finish : {PropFinish::Solid, PropFinish::Glass, PropFinish::Light}) {
    gfx::Geometry shape = geometryOf(model, finish);
    if (shape.triangles() == 0) continue;
    if (finish == PropFinish::Solid && model.isInked) shape = inked(std::move(shape), style_, 0.8F);
    entry->second[static_cast<size_t>(finish)].emplace(shape);
  }
  return entry->second;
}

}  // namespace recre::duel
