#include "games/gardiens/view/cartoon/kit/ink.hpp"

#include <algorithm>
#include <utility>

#include "games/gardiens/view/cartoon/kit/viewpoint.hpp"

namespace recre::gardiens::cartoon {
namespace {

// The same for all the vertices at one position.
uint64_t weldOf(glm::vec3 position) {
  const glm::u64vec3 steps{(position + 256.0F) * 2048.0F + 0.37F};
  return (steps.x << 42U) | (steps.y << 21U) | steps.z;
}

struct Edge {
  std::pair<uint64_t, uint64_t> welds;
  uint32_t from = 0;
  uint32_t to = 0;

  bool operator<(const Edge& other) const { return welds < other.welds; }
};

// Those that only one triangle has, sorted by their start.
std::vector<Edge> borderOf(const std::vector<gfx::Vertex>& vertices, std::span<const uint32_t> triangles) {
  std::vector<Edge> edges;
  for (size_t corner = 0; corner < triangles.size(); ++corner) {
    const uint32_t from = triangles[corner];
    const uint32_t to = triangles[corner % 3 == 2 ? corner - 2 : corner + 1];
    edges.push_back({{weldOf(vertices[from].position), weldOf(vertices[to].position)}, from, to});
  }
  std::sort(edges.begin(), edges.end());
  std::vector<Edge> border;
  for (const Edge& edge : edges) {
    if (!std::binary_search(edges.begin(), edges.end(), Edge{{edge.welds.second, edge.welds.first}}))
      border.push_back(edge);
  }
  return border;
}

}  // namespace

Color inkFor(Color paint) { return mix(rgb(0x241428), paint, 0.16); }

gfx::Vertex inkedOutward(gfx::Vertex vertex, glm::vec2 outward, float width) {
  vertex.normal = gfx::packNormal(facingEye(outward));
  vertex.ink = static_cast<uint8_t>(std::clamp(128 * width, 1.0F, 255.0F));
  vertex.color = inkFor(vertex.color);
  vertex.glow = 0;
  vertex.gloss = 0;
  return vertex;
}

void addOutline(gfx::Geometry& whole, std::span<const uint32_t> triangles, float width) {
  // Enough for a line at the foot of a wall to show above the ground.
  constexpr float lead = 0.045;
  const std::vector<Edge> border = borderOf(whole.vertices, triangles);
  const auto outwardOf = [&whole](const Edge& edge) {
    const glm::vec2 along = inPicture(whole.vertices[edge.to].position - whole.vertices[edge.from].position);
    return glm::vec2{along.y, -along.x} / std::max(glm::length(along), 1e-6F);
  };
  std::vector<std::pair<uint64_t, glm::vec2>> outwards;
  for (const Edge& edge : border) {
    outwards.emplace_back(edge.welds.first, outwardOf(edge));
    outwards.emplace_back(edge.welds.second, outwardOf(edge));
  }
  // Adds the inner and the outer vertex of a mitred corner.
  const auto addCorner = [&](uint32_t index, uint64_t weld) {
    glm::vec2 mitre{};
    for (const auto& [at, outward] : outwards) mitre += at == weld ? outward : glm::vec2{};
    gfx::Vertex vertex = whole.vertices[index];
    vertex.position += towardEye * lead;
    whole.vertices.push_back(inkedOutward(vertex, -mitre, 0.1F));
    whole.vertices.push_back(
        inkedOutward(vertex, mitre, width * 2 / std::clamp(glm::length(mitre), 1.3F, 2.0F)));
  };
  for (const Edge& edge : border) {
    const auto first = static_cast<uint32_t>(whole.vertices.size());
    addCorner(edge.from, edge.welds.first);
    addCorner(edge.to, edge.welds.second);
    for (const uint32_t corner : {0, 1, 3, 0, 3, 2}) whole.shadowless.push_back(first + corner);
  }
}

}  // namespace recre::gardiens::cartoon
