#include "games/gardiens/view/voxel/cast/blocks.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/gfx/rect.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

constexpr float leastAreaToCast = 0.08;  // In square cells.

struct Pane {
  glm::vec3 corner{};  // The bottom left, seen from outside.
  glm::vec3 across{};
  glm::vec3 up{};
  Color low;
  Color high;
  glm::vec2 firstTexel{};
  bool isBevelled = false;
  bool castsShadow = false;
};

// A vertex's uv counts texels, its layer is the grain, and its occlusion and gloss hold the size of a
// bevelled pane in quarter texels.
void addPane(gfx::Geometry& shape, const Stuff& stuff, const Pane& pane) {
  const glm::vec2 size{glm::length(pane.across), glm::length(pane.up)};
  const glm::vec<2, uint8_t> quarters{pane.isBevelled ? glm::round(4.0F * size) : glm::vec2{0}};
  const auto cornerAt = [&](float right, float top) {
    return gfx::Vertex{.position = pane.corner + right * pane.across + top * pane.up,
                       .uv = pane.firstTexel + size * glm::vec2{right, top},
                       .normal = gfx::packNormal(glm::cross(pane.across, pane.up)),
                       .color = top > 0 ? pane.high : pane.low,
                       .glow = static_cast<uint8_t>(255 * stuff.glow),
                       .occlusion = quarters.x,
                       .gloss = quarters.y,
                       .layer = static_cast<uint8_t>(255 * stuff.grain)};
  };
  shape.addQuad({cornerAt(0, 0), cornerAt(1, 0), cornerAt(1, 1), cornerAt(0, 1)}, pane.castsShadow);
}

Stuff inkOf(char letter, const Inks& inks) {
  switch (letter) {
    case 'L': return {plain(inks.tones.light)};
    case 'o': return {plain(inks.tones.skin)};
    case 'd': return {plain(inks.tones.dark)};
    case 'E': return inks.eyes;
    case 'X': return inks.accent;
    case 'Y': return {plain(inks.accent.tones.light), inks.accent.glow, inks.accent.grain};
    case 'W': return {plain(hue::white), 0.3, 0};
    case 'r': return {plain(hue::throat), 0, 0};
    case 't': return {plain(hue::tongue), 0, 0};
    default: return {plain(hue::ink), 0, 0};
  }
}

// Covers a drawing with few rectangles, each of one letter: as wide as it can be, then as deep.
std::vector<gfx::Rect> patchesOf(Grid drawing) {
  std::vector<gfx::Rect> patches;
  std::vector<bool> isCovered(static_cast<size_t>(drawing.width()) * drawing.height());
  for (size_t cell = 0; cell < isCovered.size(); ++cell) {
    gfx::Rect patch{static_cast<int>(cell) % drawing.width(), static_cast<int>(cell) / drawing.width(), 1, 1};
    const char letter = drawing.at(patch.x, patch.y);
    if (isCovered[cell] || letter == '.') continue;
    const auto isFreeRun = [&](int y, int width) {
      if (y >= drawing.height() || patch.x + width > drawing.width()) return false;
      for (int x = patch.x; x < patch.x + width; ++x) {
        if (drawing.at(x, y) != letter || isCovered[y * drawing.width() + x]) return false;
      }
      return true;
    };
    while (isFreeRun(patch.y, patch.width + 1)) ++patch.width;
    while (isFreeRun(patch.y + patch.height, patch.width)) ++patch.height;
    for (int y = patch.y; y < patch.y + patch.height; ++y)
      std::fill_n(isCovered.begin() + y * drawing.width() + patch.x, patch.width, true);
    patches.push_back(patch);
  }
  return patches;
}

Pane flatPane(Color color, glm::vec2 corner, glm::vec2 size) {
  return {.corner = {corner, 0},
          .across = {size.x, 0, 0},
          .up = {0, size.y, 0},
          .low = color,
          .high = color,
          .firstTexel = corner};
}

gfx::Geometry printed(Grid drawing, const Inks& inks, bool castsShadow) {
  gfx::Geometry shape;
  for (const gfx::Rect& patch : patchesOf(drawing)) {
    const Stuff stuff = inkOf(drawing.at(patch.x, patch.y), inks);
    Pane pane = flatPane(stuff.tones.skin, {patch.x, drawing.height() - patch.y - patch.height},
                         {patch.width, patch.height});
    pane.corner -= glm::vec3{drawing.width(), drawing.height(), 0} / 2.0F;
    pane.castsShadow = castsShadow && patch.width * patch.height > 2;
    addPane(shape, stuff, pane);
  }
  return shape;
}

}  // namespace

void box(const Part& part, const Stuff& stuff, glm::vec3 foot, glm::vec3 size) {
  const solid::Tones& tones = stuff.tones;
  const float area =
      std::max({size.x * size.y, size.y * size.z, size.z * size.x}) * part.scale() * part.scale();
  const bool casts = stuff.glow < 1 && area > leastAreaToCast;
  const Color top = mix(tones.skin, tones.light, 0.7);
  const Color low = mix(tones.skin, tones.dark, std::min(0.5F, 0.09F * size.y));
  const Color high = mix(tones.skin, tones.light, std::min(0.35F, 0.04F * size.y));
  const glm::vec3 wide{size.x, 0, 0};
  const glm::vec3 tall{0, size.y, 0};
  const glm::vec3 deep{0, 0, size.z};
  const glm::vec3 corner = foot - (wide + deep) / 2.0F;
  gfx::Geometry shape;
  const auto addSide = [&](glm::vec3 from, glm::vec3 across, glm::vec3 up, Color below, Color above) {
    addPane(shape, stuff, {corner + from, across, up, below, above, {}, std::max(size.x, size.y) > 1, casts});
  };
  addSide(deep, wide, tall, low, high);
  addSide(wide + deep, -deep, tall, low, high);
  addSide(wide, -wide, tall, low, high);
  addSide({}, deep, tall, low, high);
  addSide(tall + deep, wide, -deep, top, top);
  if (part.shows(Detail::Game)) addSide({}, wide, deep, tones.dark, tones.dark);
  part.add(shape);
}

void trim(const Part& part, const Stuff& stuff, glm::vec3 foot, glm::vec3 size) {
  if (part.shows(Detail::Game)) box(part, stuff, foot, size);
}

void tile(const Part& plane, const Stuff& stuff, glm::vec2 corner, glm::vec2 size) {
  gfx::Geometry shape;
  addPane(shape, stuff, flatPane(stuff.tones.skin, corner, size));
  plane.add(shape);
}

void print(const Part& plane, Grid drawing, const Inks& inks) {
  constexpr float lift = 0.005;  // In cells.
  plane.add(printed(drawing, inks, false), {.at = {0, 0, lift / plane.scale()}});
}

void sheet(const Part& plane, Grid drawing, const Inks& inks) {
  const gfx::Geometry face = printed(drawing, inks, true);
  for (const float side : {-1.0F, 1.0F})
    plane.add(face, {.at = {drawing.width() / 2.0F, 0, 0}, .size = {1, 1, side}});
}

}  // namespace recre::gardiens::voxel::cast
