// Where a kit puts its pieces. All the flat ones of a frame take two draw calls.
#pragma once

#include <array>
#include <numbers>
#include <string>
#include <vector>

#include "engine/gfx/scene/scene.hpp"
#include "engine/gfx/texture.hpp"
#include "games/gardiens/view/solid/actors/kits/place.hpp"

namespace recre::gardiens::solid::actors {

// Drawn in this order. Pieces that share a layer melt into one shape, with one outline behind them all.
enum class Layer {
  Stains,
  MarkInk,
  Marks,
  Ink,
  Body,
  Warm,
  Hot,
  Front,
  SignInk,  // This one and the next show through everything.
  Signs
};

class Easel {
 public:
  // `surface` shades the flat pieces, and reads `sheet` as "sheet".
  Easel(const std::string& surface, const Image& sheet, gfx::TextureOptions sampling);

  void begin(gfx::Scene& scene, const gfx::Lens& lens);
  void end();

  // A square of the XY plane, one unit wide.
  void put(Layer layer, const gfx::Instance& flat);
  void put(const gfx::Mesh& mesh, gfx::Material& material, const gfx::Instance& solid, size_t triangles);

  // While muted, pieces are counted but not shown, so that hiding one actor changes no other.
  void mute(bool isMuted) { isMuted_ = isMuted; }
  [[nodiscard]] size_t triangles() const { return triangles_; }

  // These place a flat piece, brought `nearer` to the eye so that what it belongs to does not cut it.
  [[nodiscard]] glm::mat4 facing(Place centre, Vec2 size, double roll = 0, double nearer = 0) const;
  // From end to end, and half its width beyond each.
  [[nodiscard]] glm::mat4 along(Place from, Place to, double width, double nearer = 0) const;
  // Its top points along `yaw`.
  [[nodiscard]] glm::mat4 lying(Place centre, Vec2 size, double yaw = std::numbers::pi) const;

  // A move across the picture, in cells: x to the right and y up.
  [[nodiscard]] Place across(Vec2 move) const { return axes_[0] * move.x + axes_[1] * move.y; }
  [[nodiscard]] Vec2 seen(Place move) const { return {glm::dot(move, axes_[0]), glm::dot(move, axes_[1])}; }
  [[nodiscard]] Place eyeward() const { return axes_[2]; }

  [[nodiscard]] const gfx::Mesh& square() const { return square_; }
  gfx::Material& glass() { return inTheWorld_; }

 private:
  gfx::Texture sheet_;
  gfx::Mesh square_;
  gfx::Material inTheWorld_;
  gfx::Material overAll_;
  std::array<std::vector<gfx::Instance>, static_cast<size_t>(Layer::Signs) + 1> layers_;
  gfx::Scene* scene_ = nullptr;
  glm::dmat3 axes_{1};  // Right, up, and towards the eye.
  size_t triangles_ = 0;
  bool isMuted_ = false;
};

}  // namespace recre::gardiens::solid::actors
