#pragma once

#include <cstddef>

namespace recre::gfx {

// Where a vertex shader finds one of its inputs in a buffer.
struct Attribute {
  enum class Type { Float, Short, Byte, ByteShare, SignedByteShare };

  unsigned location = 0;
  int count = 4;
  Type type = Type::Float;
  size_t offset = 0;
};

// Tells the vertex array in use to read it from the buffer in use.
void describeAttribute(const Attribute& attribute, size_t stride, bool isPerInstance = false);

}  // namespace recre::gfx
