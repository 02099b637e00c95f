#include "games/duel/view/scenery/workshop.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"

namespace recre::duel {

glm::vec3 wayTo(float bearing) { return {std::sin(bearing), 0, std::cos(bearing)}; }

gfx::Geometry roundedSlab(const std::vector<glm::vec2>& rings, float cornerRadius, int cornerSteps) {
  const int perCorner = cornerSteps + 1;
  const int around = 4 * perCorner;
  const int last = static_cast<int>(rings.size()) - 1;
  const auto vertexAt = [&](int ring, int step) {
    const int corner = step % around / perCorner;
    const float quarters =
        static_cast<float>(corner) + static_cast<float>(step % perCorner) / static_cast<float>(cornerSteps);
    const glm::vec3 outward = wayTo(quarters * fullCircle / 4);
    const glm::vec3 diagonal{corner < 2 ? 1 : -1, 0, corner % 3 == 0 ? 1 : -1};
    const float radius = std::clamp(cornerRadius + rings[ring].x - rings[0].x, 0.0F, rings[ring].x);
    const glm::vec2 along = rings[std::min(ring + 1, last)] - rings[std::max(ring - 1, 0)];
    return gfx::Vertex{
        .position = diagonal * (rings[ring].x - radius) + outward * radius + glm::vec3{0, rings[ring].y, 0},
        .normal = gfx::packNormal(outward * along.y - glm::vec3{0, along.x, 0})};
  };
  gfx::Geometry slab;
  for (int ring = 0; ring <= last; ++ring) {
    for (int step = 0; step < around; ++step) slab.vertices.push_back(vertexAt(ring, step));
    if (ring == 0 || rings[ring] == rings[ring - 1]) continue;
    for (int step = 0; step < around; ++step) {
      const uint32_t above = ring * around + step;
      const uint32_t aboveNext = ring * around + (step + 1) % around;
      slab.casting.insert(slab.casting.end(), {above - around, aboveNext - around, aboveNext});
      if (rings[ring].x > 0) slab.casting.insert(slab.casting.end(), {above - around, aboveNext, above});
    }
  }
  return slab;
}

gfx::Geometry graded(gfx::Geometry shape, const gfx::Paint& paint, const Tones& tones) {
  shape = painted(std::move(shape), paint);
  const auto [lowest, highest] = std::minmax_element(
      shape.vertices.begin(), shape.vertices.end(),
      [](const gfx::Vertex& left, const gfx::Vertex& right) { return left.position.y < right.position.y; });
  const float bottom = lowest->position.y;
  const float height = std::max(highest->position.y - bottom, 1e-4F);
  for (gfx::Vertex& vertex : shape.vertices) {
    const float share = (vertex.position.y - bottom) / height;
    vertex.color = mix(tones[0], tones[1], share);
    vertex.occlusion = static_cast<uint8_t>(110 * (1 - share) * (1 - share));
  }
  return shape;
}

int Workshop::sides(int usual) const {
  if (isEconomy) return std::max(4, usual * 2 / 3 / 2 * 2);
  return style == Style::Jouet ? usual + 4 : usual;
}

void Workshop::add(const gfx::Geometry& part, const gfx::Placing& placing) {
  append(outlined_, part, origin_ * gfx::matrixOf(placing));
}

void Workshop::add(gfx::Geometry shape, const gfx::Paint& paint, const gfx::Placing& placing) {
  add(painted(std::move(shape), paint), placing);
}

void Workshop::detail(const gfx::Geometry& part, const gfx::Placing& placing) {
  append(details_, part, origin_ * gfx::matrixOf(placing));
}

void Workshop::detail(gfx::Geometry shape, const gfx::Paint& paint, const gfx::Placing& placing) {
  detail(painted(std::move(shape), paint), placing);
}

gfx::Geometry Workshop::block() const {
  if (isEconomy || !isToy(style)) return gfx::cube();
  return gfx::roundedCube(style == Style::Jouet ? 0.4F : 0.22F, 3);
}

gfx::Geometry Workshop::lump(int usualSides, float unevenness) {
  gfx::Geometry ball = gfx::sphere(sides(usualSides));
  const uint32_t seed = random_.next();
  if (style == Style::Jouet) return ball;
  const float depth = unevenness * (style == Style::Realiste || style == Style::Peinture ? 1 : 0.55F);
  for (gfx::Vertex& vertex : ball.vertices) {
    const glm::vec3 at = vertex.position * 5.0F;
    vertex.position *=
        1 + depth * static_cast<float>(2 * valueNoise(at.x + 0.7 * at.y, at.z - 0.6 * at.y, seed) - 1);
  }
  smoothNormals(ball);
  return ball;
}

void Workshop::shine(glm::vec3 at, Color color, float reach) {
  shines_.push_back({origin_ * glm::vec4{at, 1}, color, reach});
}

gfx::Geometry Workshop::finished() const {
  gfx::Geometry model = isEconomy ? outlined_ : inked(outlined_, style, 0.75F);
  gfx::Geometry details = details_;
  details.shadowless.insert(details.shadowless.end(), details.casting.begin(), details.casting.end());
  details.casting.clear();
  append(model, details);
  for (gfx::Vertex& vertex : model.vertices) {
    if (vertex.ink > 0 || vertex.glow > 0) continue;
    for (const Shine& shine : shines_) {
      const glm::vec3 toward = shine.at - vertex.position;
      if (glm::dot(toward, toward) >= shine.reach * shine.reach) continue;
      const float away = glm::length(toward) + 1e-4F;
      const float facing = std::clamp(0.45F + 0.6F * glm::dot(normalOf(vertex), toward) / away, 0.0F, 1.0F);
      const float share = facing * (1 - away / shine.reach);
      vertex.color = mix(vertex.color, shine.color, 0.6F * share * share);
      vertex.glow = std::max(vertex.glow, static_cast<uint8_t>(140 * share));
    }
  }
  return model;
}

}  // namespace recre::duel
