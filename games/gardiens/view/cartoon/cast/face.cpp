#include "games/gardiens/view/cartoon/cast/face.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/component_wise.hpp>

namespace recre::gardiens::cartoon::cast {
namespace {

// The lid cuts off the top of an oval.
std::vector<glm::vec2> underLid(std::vector<glm::vec2> outline, const Eye& eye, float margin) {
  for (glm::vec2& point : outline)
    point.y = std::min(point.y, eye.lid * eye.radii.y + eye.scowl * point.x + margin);
  return outline;
}

void paintOpenEye(Easel spot, const Eye& eye) {
  const auto layer = [&](const Coat& coat, glm::vec2 at, glm::vec2 radii, float margin = 0) {
    spot.fill(coat, underLid(spot.ovalOf(at, radii), eye, margin));
  };
  const float rim = spot.shows(Detail::Portrait) ? 0.012 : 0.018;
  if (spot.shows(Detail::Game)) layer(flat(hue::ink), {0, 0.004}, eye.radii + rim, 1.5F * rim);
  layer(flat(eye.white, std::max(eye.glow, 0.3F)), {}, eye.radii);
  if (eye.pupil == 0) return;

  const glm::vec2 iris = eye.radii * glm::vec2{eye.pupil, std::max(eye.pupil, 0.72F)};
  const glm::vec2 gaze = (eye.radii - iris) * glm::vec2{-0.55, -0.2};
  if (spot.shows(Detail::Portrait)) {
    layer(flat(mix(eye.iris, hue::ink, 0.75)), gaze, iris);
    layer(flat(eye.iris, 0.3), gaze - glm::vec2{0, 0.14F * iris.y}, iris * 0.78F);
    layer(flat(hue::ink), gaze + glm::vec2{0, 0.06F * iris.y}, iris * 0.62F);
    layer(flat(hue::white, 0.5), gaze + iris * glm::vec2{-0.35, -0.45}, glm::vec2{0.17F * iris.x});
  } else {
    layer(flat(mix(eye.iris, hue::ink, 0.68)), gaze, iris);
  }
  if (!spot.shows(Detail::Game)) return;
  const float under = std::min(0.38F * iris.y, 0.5F * eye.lid * eye.radii.y);
  layer(flat(hue::white, 0.5), gaze + glm::vec2{0.3F * iris.x, under}, glm::vec2{0.36F * iris.x});
}

}  // namespace

Easel::Easel(const Part& part, glm::vec3 size, float roundness)
    : part_(part), radii_(size / 2.0F), power_(2 / roundness), lift_(finenessOf(part).firstLift) {}

Easel Easel::towards(float yaw, float rise) const {
  Easel spot = *this;
  spot.axes_ = gfx::matrixOf({.yaw = yaw, .pitch = -rise});
  return spot;
}

std::array<Easel, 2> Easel::sides() const {
  Easel mirrored = *this;
  mirrored.part_ = part_.sides()[1];
  return {*this, mirrored};
}

Easel Easel::jointed(solid::Motion motion) const {
  Easel spot = *this;
  spot.part_ = part_.jointed(motion);
  return spot;
}

glm::vec3 Easel::onSurface(glm::vec3 point) const {
  return point / std::pow(glm::compAdd(glm::pow(glm::abs(point / radii_), glm::vec3{power_})), 1 / power_);
}

gfx::Vertex Easel::vertexAt(glm::vec2 point) const {
  const glm::vec3 place = onSurface(onSurface(axes_[2]) + axes_ * glm::vec3{point, 0});
  const glm::vec3 normal =
      glm::normalize(glm::pow(glm::abs(place / radii_), glm::vec3{power_ - 1}) * glm::sign(place) / radii_);
  return {.position = place + normal * lift_, .normal = gfx::packNormal(normal)};
}

void Easel::lay(Coat coat, const gfx::Geometry& mark) {
  coat.ink = 0;
  coatWith(part_, coat, mark);
  lift_ += finenessOf(part_).liftPerMark;
}

void Easel::fill(const Coat& coat, const std::vector<glm::vec2>& outline) {
  const auto corners = static_cast<uint32_t>(outline.size());
  glm::vec2 middle{0};
  for (const glm::vec2 point : outline) middle += point / static_cast<float>(corners);
  gfx::Geometry mark;
  for (const glm::vec2 point : outline) mark.vertices.push_back(vertexAt(point));
  if (corners <= (shows(Detail::Game) ? 4 : 6) && !shows(Detail::Portrait)) {
    for (uint32_t corner = 2; corner < corners; ++corner)
      mark.casting.insert(mark.casting.end(), {0, corner - 1, corner});
    lay(coat, mark);
    return;
  }
  // Rings, from the outline inwards, keep it on the ball's curve.
  const uint32_t rings = shows(Detail::Portrait) ? 3 : 1;
  for (uint32_t ring = 1; ring < rings; ++ring) {
    for (const glm::vec2 point : outline)
      mark.vertices.push_back(vertexAt(glm::mix(point, middle, static_cast<float>(ring) / rings)));
  }
  mark.vertices.push_back(vertexAt(middle));
  const uint32_t centre = rings * corners;
  for (uint32_t from = 0; from < centre; ++from) {
    const uint32_t to = from - from % corners + (from + 1) % corners;
    mark.casting.insert(mark.casting.end(), {from, to, std::min(to + corners, centre)});
    if (from + corners < centre)
      mark.casting.insert(mark.casting.end(), {from, to + corners, from + corners});
  }
  lay(coat, mark);
}

void Easel::strip(const Coat& coat, const std::vector<glm::vec2>& lower,
                  const std::vector<glm::vec2>& upper) {
  gfx::Geometry mark;
  for (size_t to = 1; to < lower.size(); ++to)
    mark.addQuad(
        {vertexAt(lower[to - 1]), vertexAt(lower[to]), vertexAt(upper[to]), vertexAt(upper[to - 1])});
  lay(coat, mark);
}

void Easel::arc(const Coat& coat, const Arc& line) {
  const int steps = finenessOf(part_).arcSteps;
  std::vector<glm::vec2> lower;
  std::vector<glm::vec2> upper;
  for (int step = 0; step <= steps; ++step) {
    const glm::vec2 round = onCircle(0.5F * step / steps);
    const float across = -round.x * line.width / 2;
    const glm::vec2 point = line.at + glm::vec2{across, across * line.slope - line.sag * round.y * round.y};
    const float half =
        line.thickness / 2 * std::sqrt(std::max(round.y, shows(Detail::Portrait) ? 0.0F : 0.4F));
    lower.push_back(point - glm::vec2{0, half});
    upper.push_back(point + glm::vec2{0, half});
  }
  strip(coat, lower, upper);
}

void Easel::crack(const Coat& coat, const std::vector<glm::vec2>& path, float thickness) {
  const size_t last = path.size() - 1;
  std::vector<glm::vec2> lower;
  std::vector<glm::vec2> upper;
  for (size_t index = 0; index <= last; ++index) {
    const glm::vec2 along =
        glm::normalize(path[std::min(index + 1, last)] - path[std::max<size_t>(index, 1) - 1]);
    const glm::vec2 aside = glm::vec2{-along.y, along.x} * (thickness / 2 * (1 - 0.85F * index / last));
    lower.push_back(path[index] - aside);
    upper.push_back(path[index] + aside);
  }
  strip(coat, lower, upper);
}

std::vector<glm::vec2> Easel::ovalOf(glm::vec2 at, glm::vec2 radii) const {
  const int corners =
      std::max(5, sidesFor(part_, 2 * (radii.x + radii.y)) + (shows(Detail::Portrait) ? 8 : 0));
  std::vector<glm::vec2> outline;
  outline.reserve(corners);
  for (int corner = 0; corner < corners; ++corner)
    outline.push_back(at + radii * onCircle(0.25F + static_cast<float>(corner) / corners));
  return outline;
}

void paintEye(const Easel& spot, const Eye& eye) {
  paintOpenEye(spot.jointed(motion::whileAwake), eye);
  spot.jointed(motion::whileShut)
      .arc(flat(hue::ink), {.at = {0, -0.25F * eye.radii.y},
                            .width = 2.1F * eye.radii.x,
                            .sag = -0.5F * eye.radii.y,
                            .thickness = 0.42F * eye.radii.y});
  if (eye.brow == 0 || !spot.shows(Detail::Sketch)) return;
  // A raised brow floats; a lowered one sits on the lid.
  const float gap = eye.lid < 0.9F ? 0.018 : 0.05;
  Easel(spot).arc(flat(hue::ink), {.at = {0, eye.lid * eye.radii.y + gap},
                                   .width = 2.3F * eye.radii.x,
                                   .sag = -0.45F * gap,
                                   .thickness = eye.brow,
                                   .slope = eye.scowl});
}

void paintOpenMouth(Easel& spot, glm::vec2 at, glm::vec2 size) {
  const auto bowl = [&](float margin) {
    std::vector<glm::vec2> outline = spot.ovalOf(at, glm::vec2{size.x / 2, size.y} + margin);
    for (glm::vec2& point : outline) {
      if (point.y > at.y) point.y = at.y + margin - 0.08F * (point.y - at.y);
    }
    return outline;
  };
  if (spot.shows(Detail::Portrait)) spot.fill(flat(hue::ink), bowl(0.012));
  spot.fill(flat(hue::throat), bowl(0));
  if (spot.shows(Detail::Game)) spot.oval(flat(hue::tongue), at - glm::vec2{0, 0.68F * size.y}, size * 0.28F);
}

void paintFang(Easel& spot, glm::vec2 at, float length) {
  if (!spot.shows(Detail::Sketch)) return;
  spot.fill(flat(hue::white, 0.3), {at - glm::vec2{0.42F * length, 0}, at - glm::vec2{0, length},
                                    at + glm::vec2{0.42F * length, 0}});
}

}  // namespace recre::gardiens::cartoon::cast
