#include "games/gardiens/view/solid/figures/booth.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace recre::gardiens::solid {
namespace {

constexpr int paradeFrames = 8;
constexpr gfx::Angle portraitAngle{.yaw = -0.42, .pitch = 0.3};
constexpr gfx::Angle paradeAngle{.yaw = -0.68, .pitch = 0.28};

// Long animals show better from the side, and a bat from above.
gfx::Angle angleFor(const gfx::Angle& angle, const Look& look) {
  switch (look.body) {
    case Body::Rodent:
    case Body::Turtle: return {.yaw = angle.yaw - 0.25F, .pitch = angle.pitch};
    case Body::Dragon: return {.yaw = -0.85, .pitch = 0.1};
    case Body::Bat: return {.yaw = angle.yaw / 2, .pitch = 0.5};
    default: return angle;
  }
}

float inkFor(int side) { return std::max(1.0F, 0.19F * std::sqrt(static_cast<float>(side))); }

// Room for the outline.
int marginFor(int side) { return static_cast<int>(std::ceil(inkFor(side))) + 1; }

gfx::Rect windowOf(int side) {
  const int margin = marginFor(side);
  return {margin, margin, side - 2 * margin, side - 2 * margin};
}

// A warm light from the viewer's upper left, and a cool sky.
gfx::Setting studioLight(const gfx::Angle& angle, int side) {
  return {.reach = {{-4, 0, -4}, {4, 6, 4}},
          .sunward = gfx::directionOf({.yaw = angle.yaw - 0.55F, .pitch = 0.75}),
          .sunlight = {0.62, 0.56, 0.46},
          .skylight = {0.66, 0.68, 0.76},
          .bounce = {0.52, 0.48, 0.52},
          .rim = {1, 0.95, 0.85},
          .lamps = 0,
          .inkPixels = inkFor(side)};
}

void addPosedPoints(const Figure& figure, const std::vector<glm::mat4>& bones,
                    std::vector<glm::vec3>& points) {
  for (const gfx::Vertex& vertex : figure.geometry.vertices) {
    if (vertex.ink == 0) points.push_back(posedPlace(vertex, bones));
  }
}

// A square with the origin at the middle of its bottom edge, or as near as the lowest point allows.
gfx::Lens paradeLens(const gfx::Angle& angle, const std::vector<glm::vec3>& points, int side) {
  // A figure that needs this many cells fills the picture; smaller ones shrink, but less than to scale.
  constexpr float fillingCells = 2.6;
  const glm::mat3 axes{gfx::matrixOf({.yaw = angle.yaw, .pitch = -angle.pitch})};
  float halfWidth = 0;
  float lowest = 0;
  float highest = 0;
  for (const glm::vec3 point : points) {
    const glm::vec3 seen = point * axes;
    halfWidth = std::max(halfWidth, std::abs(seen.x));
    lowest = std::min(lowest, seen.y);
    highest = std::max(highest, seen.y);
  }
  const float needed = std::max(2 * halfWidth, highest - lowest);
  const float cells = std::max(needed, std::sqrt(needed * fillingCells));
  const std::array corners = {axes * glm::vec3{-cells / 2, lowest, 0},
                              axes * glm::vec3{cells / 2, lowest + cells, 0}};
  return {angle, corners, {side, side}, windowOf(side)};
}

}  // namespace

Image Booth::portrait(Era era, const Look& look, int side) {
  const Figure figure = sculpt(era, look, Detail::Portrait);
  std::vector<glm::mat4> bones;
  // A dragon's wings are up, and a bat's are spread.
  pose(figure, {.seconds = (look.body == Body::Dragon ? 0.2 : 0.05) * figure.beatSeconds}, bones);
  std::vector<glm::vec3> points;
  addPosedPoints(figure, bones, points);
  const gfx::Angle angle = angleFor(portraitAngle, look);
  return photograph(era, gfx::Mesh(figure.geometry), bones, {angle, points, {side, side}, windowOf(side)},
                    studioLight(angle, side));
}

std::vector<Image> Booth::parade(Era era, const Look& look, int side) {
  const Figure figure = sculpt(era, look, Detail::Portrait);
  std::array<std::vector<glm::mat4>, paradeFrames> poses;
  std::vector<glm::vec3> points;
  for (size_t frame = 0; frame < poses.size(); ++frame) {
    const double share = static_cast<double>(frame) / paradeFrames;
    pose(figure, {.seconds = share * figure.beatSeconds, .strides = share, .walk = 1}, poses[frame]);
    addPosedPoints(figure, poses[frame], points);
  }
  const gfx::Angle angle = angleFor(paradeAngle, look);
  const gfx::Lens lens = paradeLens(angle, points, side);
  const gfx::Mesh mesh(figure.geometry);
  std::vector<Image> frames;
  frames.reserve(poses.size());
  for (const auto& bones : poses)
    frames.push_back(photograph(era, mesh, bones, lens, studioLight(angle, side)));
  return frames;
}

Image Booth::icon(Era era, std::string_view name, int side) {
  // Cubes only show as cubes from the side.
  const gfx::Angle angle{.yaw = era == Era::Voxel ? -0.5F : -0.2F, .pitch = 0.28};
  const gfx::Geometry emblem = sculptEmblem(era, name, Detail::Portrait);
  std::vector<glm::vec3> points;
  points.reserve(emblem.vertices.size());
  for (const gfx::Vertex& vertex : emblem.vertices) points.push_back(vertex.position);
  return photograph(era, gfx::Mesh(emblem), {}, {angle, points, {side, side}, windowOf(side)},
                    studioLight(angle, side));
}

Image Booth::photograph(Era era, const gfx::Mesh& mesh, const std::vector<glm::mat4>& bones,
                        const gfx::Lens& lens, const gfx::Setting& setting) {
  if (!materials_.contains(era)) materials_.emplace(era, figureMaterial(era));
  const int side = lens.picture().x;
  if (!film_ || film_->texture().width() != side) film_.emplace(side, side);
  scene_.clear();
  scene_.add(mesh, materials_.at(era), {.castsShadow = false}, bones);
  renderer_.draw(scene_, lens, setting, {.isCutOut = true}, film_->framebuffer());
  return film_->read();
}

}  // namespace recre::gardiens::solid
