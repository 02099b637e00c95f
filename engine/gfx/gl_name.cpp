#include "engine/gfx/gl_name.hpp"

#include <GLES3/gl3.h>

namespace recre::gfx {

GlName::GlName(Kind kind) : kind_(kind) {
  switch (kind_) {
    case Kind::Program: name_ = glCreateProgram(); break;
    case Kind::Texture: glGenTextures(1, &name_); break;
    case Kind::Framebuffer: glGenFramebuffers(1, &name_); break;
    case Kind::Renderbuffer: glGenRenderbuffers(1, &name_); break;
    case Kind::Buffer: glGenBuffers(1, &name_); break;
    case Kind::VertexArray: glGenVertexArrays(1, &name_); break;
  }
}

GlName::~GlName() {
  if (name_ == 0) return;
  switch (kind_) {
    case Kind::Program: glDeleteProgram(name_); break;
    case Kind::Texture: glDeleteTextures(1, &name_); break;
    case Kind::Framebuffer: glDeleteFramebuffers(1, &name_); break;
    case Kind::Renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case Kind::Buffer: glDeleteBuffers(1, &name_); break;
    case Kind::VertexArray: glDeleteVertexArrays(1, &name_); break;
  }
}

}  // namespace recre::gfx
