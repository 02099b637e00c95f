#include "games/duel/view/show/props.hpp"

#include <algorithm>

#include "games/duel/view/show/staging/prop_model.hpp"

namespace recre::duel {

using theatre::PropFinish;
using theatre::PropModel;
using theatre::PropPiece;

void Props::draw(Frame& frame, const PropModel& model, const gfx::Instance& instance) {
  const std::array materials = {&frame.materials.solid, &frame.materials.glass, &frame.materials.light};
  const Meshes& meshes = meshesOf(model);
  for (size_t finish = 0; finish < meshes.size(); ++finish) {
    if (const auto& mesh = meshes[finish]) frame.scene.add(*mesh, *materials[finish], instance);
  }
}

const Props::Meshes& Props::meshesOf(const PropModel& model) {
  const auto [entry, isNew] = meshes_.try_emplace(model.id);
  if (!isNew) return entry->second;
  const bool isAllMagic = std::all_of(model.pieces.begin(), model.pieces.end(), [](const PropPiece& piece) {
    return piece.finish != PropFinish::Solid || piece.stuff == Stuff::Magic;
  });
  for (const PropFinish finish : {PropFinish::Solid, PropFinish::Glass, PropFinish::Light}) {
    gfx::Geometry shape = geometryOf(model, finish);
    if (shape.triangles() == 0) continue;
    if (finish == PropFinish::Solid && !isAllMagic) shape = inked(std::move(shape), style_, 0.8F);
    entry->second[static_cast<size_t>(finish)].emplace(shape);
  }
  return entry->second;
}

}  // namespace recre::duel
