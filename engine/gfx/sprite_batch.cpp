#include "engine/gfx/sprite_batch.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include <GLES3/gl3.h>

#include "engine/gfx/attribute.hpp"

namespace recre::gfx {
namespace {

// What 16-bit indices can reach; WebGL keeps the last one for itself.
constexpr size_t quadsPerCall = 16383;
constexpr size_t indicesPerQuad = 6;

}  // namespace

SpriteBatch::SpriteBatch() {
  std::vector<uint16_t> indices;
  indices.reserve(quadsPerCall * indicesPerQuad);
  for (size_t quad = 0; quad < quadsPerCall; ++quad) {
    for (const size_t corner : {0, 1, 2, 2, 1, 3})
      indices.push_back(static_cast<uint16_t>(4 * quad + corner));
  }
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(uint16_t)),
               indices.data(), GL_STATIC_DRAW);
  glBindBuffer(GL_ARRAY_BUFFER, corners_.get());
  using Type = Attribute::Type;
  for (const Attribute& attribute :
       {Attribute{0, 2, Type::Short, offsetof(Corner, x)}, Attribute{1, 2, Type::Short, offsetof(Corner, u)},
        Attribute{2, 4, Type::ByteShare, offsetof(Corner, tint)},
        Attribute{3, 4, Type::ByteShare, offsetof(Corner, overlay)},
        Attribute{4, 4, Type::ByteShare, offsetof(Corner, effects)}}) {
    describeAttribute(attribute, sizeof(Corner));
  }
}

void SpriteBatch::draw(std::span<const Quad> quads, Blend blend, DrawStats& stats) const {
  setBlend(blend);
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, corners_.get());
  while (!quads.empty()) {
    const auto some = quads.first(std::min(quads.size(), quadsPerCall));
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(some.size_bytes()), some.data(), GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(some.size() * indicesPerQuad), GL_UNSIGNED_SHORT,
                   nullptr);
    stats.drawCalls += 1;
    stats.triangles += 2 * static_cast<int>(some.size());
    quads = quads.subspan(some.size());
  }
}

}  // namespace recre::gfx
