#include "games/gardiens/view/solid/actors/kits/easel.hpp"

#include "engine/gfx/model/shapes.hpp"

namespace recre::gardiens::solid::actors {
namespace {

// After a land's water and mist.
constexpr int flatOrder = 100;

gfx::MaterialSpec flatMaterial(const std::string& surface, bool showsThroughAll) {
  return {.surface = surface,
          .blend = gfx::Blend::Over,
          .isTwoSided = true,
          .showsThroughAll = showsThroughAll,
          .order = showsThroughAll ? flatOrder + 1 : flatOrder};
}

glm::mat4 spanning(Place centre, Place width, Place height, Place normal) {
  return {glm::vec4{width, 0}, glm::vec4{height, 0}, glm::vec4{normal, 0}, glm::vec4{centre, 1}};
}

}  // namespace

Easel::Easel(const std::string& surface, const Image& sheet, gfx::TextureOptions sampling)
    : sheet_(sheet, sampling),
      square_(gfx::square()),
      inTheWorld_(flatMaterial(surface, false)),
      overAll_(flatMaterial(surface, true)) {
  inTheWorld_.attach("sheet", sheet_);
  overAll_.attach("sheet", sheet_);
}

void Easel::begin(gfx::Scene& scene, const gfx::Lens& lens) {
  scene_ = &scene;
  axes_ = glm::mat3{lens.facing({}, {1, 1})};
  triangles_ = 0;
}

void Easel::end() {
  for (size_t layer = 0; layer < layers_.size(); ++layer) {
    gfx::Material& material = static_cast<Layer>(layer) < Layer::SignInk ? inTheWorld_ : overAll_;
    for (const gfx::Instance& flat : layers_[layer]) scene_->add(square_, material, flat);
    layers_[layer].clear();
  }
}

void Easel::put(Layer layer, const gfx::Instance& flat) {
  if (flat.tint.a == 0) return;
  triangles_ += 2;
  if (!isMuted_) layers_[static_cast<size_t>(layer)].push_back(flat);
}

void Easel::put(const gfx::Mesh& mesh, gfx::Material& material, const gfx::Instance& solid,
                size_t triangles) {
  triangles_ += triangles;
  if (!isMuted_) scene_->add(mesh, material, solid);
}

glm::mat4 Easel::facing(Place centre, Vec2 size, double roll, double nearer) const {
  const Vec2 turn = roll == 0 ? Vec2{1, 0} : Vec2{std::cos(roll), std::sin(roll)};
  return spanning(centre + eyeward() * nearer, across(turn * size.x), across(Vec2{-turn.y, turn.x} * size.y),
                  eyeward());
}

glm::mat4 Easel::along(Place from, Place to, double width, double nearer) const {
  const Vec2 shown = seen(to - from);
  const double length = glm::length(shown);
  const Vec2 way = length > 1e-6 ? shown / length : Vec2{1, 0};
  return spanning((from + to) / 2.0 + eyeward() * nearer, to - from + across(way * width),
                  across(Vec2{-way.y, way.x} * width), eyeward());
}

glm::mat4 Easel::lying(Place centre, Vec2 size, double yaw) const {
  constexpr double clearance = 0.06;
  const Vec2 ahead{std::sin(yaw), std::cos(yaw)};
  return spanning(centre + eyeward() * clearance, placeAt(Vec2{-ahead.y, ahead.x} * size.x),
                  placeAt(ahead * size.y), up(1));
}

}  // namespace recre::gardiens::solid::actors
