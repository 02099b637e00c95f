#include "games/gardiens/view/solid/figures/figure.hpp"

#include <algorithm>

#include "games/gardiens/view/cartoon/cast/cast.hpp"
#include "games/gardiens/view/solid/figures/rig.hpp"
#include "games/gardiens/view/voxel/cast/cast.hpp"

namespace recre::gardiens::solid {
namespace {

// At size 1.
struct Bearing {
  float radius = 0;
  float stride = 0;
  float beatSeconds = 0.6;
  float enlargement = 1;  // The smallest bodies need it to read at the size of play.
};

// In the order of `Body`.
constexpr std::array<Bearing, bodyNames.size()> bearings = {
    {{.radius = 0.45, .stride = 0.8},
     {.radius = 0.38, .stride = 0.75, .enlargement = 1.08},
     {.radius = 0.32, .stride = 0.62, .enlargement = 1.15},
     {.radius = 0.42, .stride = 0.55},
     {.radius = 0.28, .stride = 1.2, .beatSeconds = motion::batBeatSeconds, .enlargement = 1.15},
     {.radius = 0.4, .stride = 0.5, .enlargement = 1.08},
     {.radius = 0.34, .stride = 0.48, .enlargement = 1.14},
     {.radius = 0.42, .stride = 0.5, .beatSeconds = motion::dragonBeatSeconds}}};

float shareFrom(double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); }

}  // namespace

Figure sculpt(Era era, const Look& look, Detail detail) {
  const Wardrobe& wardrobe = era == Era::Voxel ? voxel::cast::wardrobe() : cartoon::cast::wardrobe();
  const Bearing& bearing = bearings[indexOf(look.body)];
  const float size = bearing.enlargement * static_cast<float>(look.size);
  Model model{.detail = detail, .rig = {.unitsPerCell = wardrobe.unitsPerCell}};
  const Part feet = Part(model).moved({.size = glm::vec3{size / wardrobe.unitsPerCell}});
  Anchors anchors = wardrobe.bodies[indexOf(look.body)](feet, look);

  Figure figure{.muzzle = anchors.mouth.placeOf({}),
                .crest = anchors.crest.placeOf({}).y,
                .height = anchors.crest.placeOf({}).y,
                .radius = bearing.radius * size,
                .stride = bearing.stride * size,
                .beatSeconds = bearing.beatSeconds};
  for (const Accessory& accessory : look.accessories) {
    const Part tip = wardrobe.gear[indexOf(accessory.gear)](anchors, accessory.color);
    if (&accessory == weaponOf(look)) figure.muzzle = tip.placeOf({});
  }
  for (const gfx::Vertex& vertex : model.geometry.vertices)
    figure.height = std::max(figure.height, vertex.position.y);
  figure.geometry = std::move(model.geometry);
  figure.rig = std::make_shared<const Rig>(std::move(model.rig));
  return figure;
}

void pose(const Figure& figure, const Posture& posture, std::vector<glm::mat4>& bones) {
  Moment now{posture.seconds,           posture.strides,         shareFrom(posture.walk),
             shareFrom(posture.strike), shareFrom(posture.heat), shareFrom(posture.cheer),
             posture.eyesShut};
  bones.assign(1, glm::mat4{1});
  for (const Joint& joint : figure.rig->joints) {
    now.phase = joint.phase;
    gfx::Placing placing = joint.motion(now);
    placing.at *= figure.rig->unitsPerCell;
    bones.push_back(bones[joint.parent] * joint.toFigure * gfx::matrixOf(placing) * joint.fromFigure);
  }
}

glm::vec3 posedPlace(const gfx::Vertex& vertex, const std::vector<glm::mat4>& bones) {
  return bones[vertex.bone] * glm::vec4{vertex.position, 1};
}

gfx::Geometry sculptEmblem(Era era, std::string_view name, Detail detail) {
  Model model{.detail = detail};
  (era == Era::Voxel ? voxel::cast::makeEmblem : cartoon::cast::makeEmblem)(Part(model), name);
  return std::move(model.geometry);
}

gfx::MaterialSpec figureMaterial(Era era) {
  return era == Era::Voxel ? voxel::cast::material() : cartoon::cast::material();
}

}  // namespace recre::gardiens::solid
