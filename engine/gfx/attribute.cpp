#include "engine/gfx/attribute.hpp"

#include <array>

#include <GLES3/gl3.h>

namespace recre::gfx {

void describeAttribute(const Attribute& attribute, size_t stride, bool isPerInstance) {
  constexpr std::array<GLenum, 5> types = {GL_FLOAT, GL_SHORT, GL_UNSIGNED_BYTE, GL_UNSIGNED_BYTE, GL_BYTE};
  const bool isShare = attribute.type >= Attribute::Type::ByteShare;
  const auto* offset = reinterpret_cast<const void*>(attribute.offset);  // NOLINT: GL wants it as a pointer.
  glEnableVertexAttribArray(attribute.location);
  glVertexAttribPointer(attribute.location, attribute.count, types[static_cast<size_t>(attribute.type)],
                        isShare ? GL_TRUE : GL_FALSE, static_cast<GLsizei>(stride), offset);
  if (isPerInstance) glVertexAttribDivisor(attribute.location, 1);
}

}  // namespace recre::gfx
