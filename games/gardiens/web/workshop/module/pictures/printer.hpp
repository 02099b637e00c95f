// Takes what a style drew to the canvas, or back to memory without waiting for the GPU.
#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "engine/gfx/shader.hpp"
#include "games/gardiens/view/measures/color_science.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::workshop::pictures {

// Every scene has the size that the commands measure at. So figures agree with theirs, and taking a
// picture never rebuilds the land.
inline constexpr Camera sceneCamera;

struct Filter {
  Vision vision = Vision::Usual;
  bool zebras = false;  // Red on what is burnt, blue on what is blocked.
};

// Needs the GL context for all its life.
class Printer {
 public:
  Printer();
  ~Printer();

  void expose(Style& style, const Frame& frame);

  // Both print what was last exposed.
  void show(const Filter& filter);
  void order(int width, const Filter& filter);

  // The oldest print ordered. Empty until the GPU has made it, which is never within one task of the page.
  std::optional<Image> collect();
  [[nodiscard]] size_t ordered() const { return orders_.size(); }
  void cancelOrders();

 private:
  struct Order;

  void print(const Filter& filter, bool isUpsideDown);

  gfx::RenderTarget negative_{sceneCamera.width, sceneCamera.height, {.isSmooth = true}};
  gfx::Shader shader_;
  gfx::GlName layout_{gfx::GlName::Kind::VertexArray};
  std::deque<std::unique_ptr<Order>> orders_;
};

}  // namespace recre::gardiens::workshop::pictures
