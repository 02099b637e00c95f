// Owns one GL object. Like every wrapper here it needs its context to be current, and does nothing
// harmful once that context is lost: the owner then makes new ones.
#pragma once

#include <utility>

namespace recre::gfx {

class GlName {
 public:
  enum class Kind { Program, Texture, Framebuffer, Renderbuffer, Buffer, VertexArray };

  explicit GlName(Kind kind);
  GlName(GlName&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  GlName& operator=(GlName&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlName();

  // 0 when GL could not make the object.
  [[nodiscard]] unsigned get() const { return name_; }

 private:
  Kind kind_;
  unsigned name_ = 0;
};

}  // namespace recre::gfx
