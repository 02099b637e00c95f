#include "games/gardiens/view/solid/actors/kits/stickers.hpp"

#include <vector>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/acting/motion.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr int stickerSide = 40;
constexpr float distanceRange = 1.5;  // As in the shader.

// From -1 to 1, with y up.
using Points = std::vector<glm::vec2>;

// A filled outline and open lines, all thickened by `radius`, less some round holes (x, y, radius).
struct Drawing {
  Points outline;
  std::vector<Points> lines;
  float radius = 0;
  std::vector<glm::vec3> holes;
};

float squaredGap(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
  const glm::vec2 side = to - from;
  const float along = std::clamp(glm::dot(point - from, side) / (glm::dot(side, side) + 1e-9F), 0.0F, 1.0F);
  const glm::vec2 gap = point - from - side * along;
  return glm::dot(gap, gap);
}

// Negative inside.
float distanceFrom(const Drawing& drawing, glm::vec2 point) {
  float nearest = 9;
  bool isInside = false;
  glm::vec2 from = drawing.outline.empty() ? point : drawing.outline.back();
  for (const glm::vec2 to : drawing.outline) {
    nearest = std::min(nearest, squaredGap(point, from, to));
    const bool crosses = (from.y > point.y) != (to.y > point.y);
    if (crosses && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
      isInside = !isInside;
    from = to;
  }
  for (const Points& line : drawing.lines) {
    for (size_t end = 1; end < line.size(); ++end)
      nearest = std::min(nearest, squaredGap(point, line[end - 1], line[end]));
  }
  float gap = (isInside ? -std::sqrt(nearest) : std::sqrt(nearest)) - drawing.radius;
  for (const glm::vec3 hole : drawing.holes)
    gap = std::max(gap, hole.z - glm::distance(point, glm::vec2{hole}));
  return gap;
}

Points spikes(int count, double outer, double inner, double raggedness = 0) {
  Points points;
  for (int corner = 0; corner < 2 * count; ++corner) {
    const double reach = corner % 2 == 0 ? outer - raggedness * unitAt(corner, count, 3) : inner;
    points.emplace_back(onCircle(0.25 + 0.5 * corner / count) * reach);
  }
  return points;
}

// Anticlockwise from the right, in turns.
Points curve(Vec2 centre, Vec2 radii, double from, double to) {
  const int steps = 2 + static_cast<int>(std::abs(to - from) * 8);
  Points points;
  for (int step = 0; step <= steps; ++step)
    points.emplace_back(centre + onCircle(from + (to - from) * step / steps) * radii);
  return points;
}

std::vector<Points> spokes(int count, double reach) {
  std::vector<Points> lines;
  lines.reserve(count);
  for (int spoke = 0; spoke < count; ++spoke)
    lines.push_back({{0, 0}, onCircle(0.25 + 1.0 * spoke / count) * reach});
  return lines;
}

// In the order of `Sticker`.
std::vector<Drawing> shapeDrawings() {
  return {
      {.outline = {{0, 0}}, .radius = 1},
      {.lines = {{{-0.52, -0.2}, {0.05, -0.12}, {-0.14, 0.42}},
                 {{0, -0.42}, {0.05, -0.12}, {0.52, -0.28}},
                 {{0.05, -0.12}, {0.44, 0.26}}},
       .radius = 0.46},
      {.outline = spikes(5, 0.86, 0.4), .radius = 0.14},
      {.outline = spikes(4, 0.95, 0.27), .radius = 0.06},
      {.outline = spikes(9, 1, 0.52, 0.28), .radius = 0.02},
      {.outline = {{-0.8, -0.3}, {0.1, -0.75}, {0.8, -0.2}, {0.45, 0.7}, {-0.5, 0.6}}, .radius = 0.18},
      {.outline = {{-0.9, 0}, {0.2, -0.5}, {0.6, -0.42}, {0.82, 0}, {0.6, 0.42}, {0.2, 0.5}}, .radius = 0.14},
      {.outline = {{-1, 0}, {0.3, -0.5}, {1, 0}, {0.3, 0.5}}, .radius = 0.02},
      {.lines = spokes(6, 0.8), .radius = 0.2},
      {.outline = spikes(7, 0.78, 0.36, 0.3), .radius = 0.22},
      {.outline = {{-0.8, -0.88},
                   {0.1, -0.96},
                   {0.82, -0.84},
                   {0.95, 0.3},
                   {0.62, 0.82},
                   {0.3, 0.7},
                   {-0.15, 0.96},
                   {-0.92, 0.5}},
       .radius = 0.04},
      {.lines = {{{-0.65, -0.35}, {0, 0.35}, {0.65, -0.35}}}, .radius = 0.3},
      {.outline = {{0, -0.85}, {0.6, -0.3}, {0.68, 0.62}, {0, 0.82}, {-0.68, 0.62}, {-0.6, -0.3}},
       .radius = 0.14},
      {.outline = {{-0.2, -0.6},
                   {0.2, -0.6},
                   {0.2, -0.2},
                   {0.52, 0},
                   {0.5, 0.4},
                   {0, 0.6},
                   {-0.5, 0.4},
                   {-0.52, 0},
                   {-0.2, -0.2}},
       .radius = 0.38,
       .holes = {{-0.38, 0.1, 0.25}, {0.38, 0.1, 0.25}}},
      {.outline = {{0, -0.7}, {0.7, 0.5}, {-0.7, 0.5}}, .radius = 0.26},
      {.outline = {{-0.1, 0.88}, {0.9, 0.5}, {-0.1, 0.15}},
       .lines = {{{-0.1, 0.88}, {-0.1, -0.9}}},
       .radius = 0.09},
  };
}

// The strokes of each of `numerals`.
std::vector<std::vector<Points>> numeralStrokes() {
  return {
      {curve({0, 0}, {0.42, 0.76}, 0, 1)},
      {{{-0.28, 0.48}, {0.1, 0.76}, {0.1, -0.76}}},
      {curve({0, 0.38}, {0.4, 0.38}, 0.45, -0.1), {{0.32, 0.16}, {-0.4, -0.76}, {0.44, -0.76}}},
      {curve({-0.02, 0.4}, {0.38, 0.36}, 0.4, -0.25), curve({-0.02, -0.36}, {0.43, 0.4}, 0.25, -0.42)},
      {{{-0.12, 0.76}, {-0.46, -0.28}, {0.48, -0.28}}, {{0.26, 0.2}, {0.26, -0.76}}},
      {{{0.38, 0.76}, {-0.3, 0.76}, {-0.34, 0.1}, {-0.15, 0.13}},
       curve({-0.02, -0.3}, {0.44, 0.46}, 0.3, -0.4)},
      {curve({0, -0.33}, {0.42, 0.43}, 0, 1), curve({0.25, -0.25}, {0.67, 1.01}, 0.5, 0.25)},
      {{{-0.42, 0.76}, {0.42, 0.76}, {-0.12, -0.76}}},
      {curve({0, 0.42}, {0.35, 0.35}, 0, 1), curve({0, -0.36}, {0.43, 0.41}, 0, 1)},
      {curve({0, 0.33}, {0.42, 0.43}, 0, 1), curve({-0.25, 0.25}, {0.67, 1.01}, 0, -0.25)},
      {{{-0.4, 0}, {0.4, 0}}, {{0, -0.4}, {0, 0.4}}},
      {{{-0.3, 0}, {0.35, 0}}},
  };
}

}  // namespace

Image paintStickers() {
  std::vector<Drawing> drawings = shapeDrawings();
  for (std::vector<Points>& lines : numeralStrokes())
    drawings.push_back({.lines = std::move(lines), .radius = 0.22});

  Image sheet(stickerSide * static_cast<int>(drawings.size()), stickerSide);
  constexpr auto share = static_cast<float>(stickerShare);
  for (int y = 0; y < sheet.height; ++y) {
    for (int x = 0; x < sheet.width; ++x) {
      const glm::vec2 point =
          (glm::vec2{x % stickerSide, stickerSide - 1 - y} + 0.5F) * (2.0F / stickerSide) - 1.0F;
      const float gap = distanceFrom(drawings[x / stickerSide], point / share) * share;
      sheet.set(x, y, {static_cast<uint8_t>(255 * std::clamp(0.5F - gap / distanceRange, 0.0F, 1.0F))});
    }
  }
  return sheet;
}

}  // namespace recre::gardiens::solid::actors
