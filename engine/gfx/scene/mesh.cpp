#include "engine/gfx/scene/mesh.hpp"

#include <cstddef>

#include <GLES3/gl3.h>

#include "engine/gfx/attribute.hpp"

namespace recre::gfx {
namespace {

using Type = Attribute::Type;

constexpr std::array vertexAttributes = {
    Attribute{0, 3, Type::Float, offsetof(Vertex, position)},
    Attribute{1, 2, Type::Float, offsetof(Vertex, uv)},
    Attribute{2, 4, Type::SignedByteShare, offsetof(Vertex, normal)},
    Attribute{3, 4, Type::ByteShare, offsetof(Vertex, color)},
    Attribute{4, 4, Type::ByteShare, offsetof(Vertex, glow)},
    Attribute{5, 4, Type::Byte, offsetof(Vertex, bone)},
};

constexpr std::array instanceAttributes = {
    Attribute{6, 4, Type::Float, offsetof(PackedInstance, rows)},
    Attribute{7, 4, Type::Float, offsetof(PackedInstance, rows) + sizeof(glm::vec4)},
    Attribute{8, 4, Type::Float, offsetof(PackedInstance, rows) + 2 * sizeof(glm::vec4)},
    Attribute{9, 4, Type::Float, offsetof(PackedInstance, extra)},
    Attribute{10, 4, Type::ByteShare, offsetof(PackedInstance, tint)},
    Attribute{11, 4, Type::ByteShare, offsetof(PackedInstance, flash)},
    Attribute{12, 2, Type::Float, offsetof(PackedInstance, glow)},
};

template <typename Item>
void fill(GLenum target, const GlName& buffer, const std::vector<Item>& items) {
  glBindBuffer(target, buffer.get());
  glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STATIC_DRAW);
}

}  // namespace

Mesh::Mesh(const Geometry& geometry)
    : castingCorners_(static_cast<int>(geometry.casting.size())),
      corners_(static_cast<int>(3 * geometry.triangles())) {
  std::vector<uint32_t> indices = geometry.casting;
  indices.insert(indices.end(), geometry.shadowless.begin(), geometry.shadowless.end());
  glBindVertexArray(layout_.get());
  fill(GL_ELEMENT_ARRAY_BUFFER, indices_, indices);
  fill(GL_ARRAY_BUFFER, vertices_, geometry.vertices);
  for (const Attribute& attribute : vertexAttributes) describeAttribute(attribute, sizeof(Vertex));
}

void Mesh::draw(Part part, size_t first, size_t count, DrawStats& stats) const {
  const int corners = part == Part::Whole ? corners_ : castingCorners_;
  if (corners == 0 || count == 0) return;
  glBindVertexArray(layout_.get());
  // WebGL cannot start a draw at a given instance, so the attributes start there instead.
  for (Attribute attribute : instanceAttributes) {
    attribute.offset += first * sizeof(PackedInstance);
    describeAttribute(attribute, sizeof(PackedInstance), true);
  }
  glDrawElementsInstanced(GL_TRIANGLES, corners, GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(count));
  stats.drawCalls += 1;
  stats.triangles += corners / 3 * static_cast<int>(count);
}

}  // namespace recre::gfx
