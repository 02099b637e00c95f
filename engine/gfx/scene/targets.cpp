#include "engine/gfx/scene/targets.hpp"

#include <algorithm>

#include <GLES3/gl3.h>

namespace recre::gfx {
namespace {

void attachDepth(unsigned framebuffer, const Texture& depth) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.name(), 0);
}

}  // namespace

ShadowTarget::ShadowTarget(int side)
    : depth_(side, side, {.format = TextureOptions::Format::Shadow, .isSmooth = true}) {
  attachDepth(framebuffer_.get(), depth_);
}

void ShadowTarget::begin() const {
  drawInto(framebuffer_.get(), depth_.width(), depth_.height());
  glClear(GL_DEPTH_BUFFER_BIT);
}

bool canDrawHighRange() {
  const RenderTarget trial(1, 1, {.format = TextureOptions::Format::HighRange});
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) return false;
  GLint mostSamples = 0;
  glGetInternalformativ(GL_RENDERBUFFER, GL_RGBA16F, GL_SAMPLES, 1, &mostSamples);
  return mostSamples >= 4;
}

SceneTarget::SceneTarget(int width, int height, int samples, bool hasHighRange)
    : depth_(width, height, {.format = TextureOptions::Format::Depth}),
      picture_(width, height,
               {.format = hasHighRange ? TextureOptions::Format::HighRange : TextureOptions::Format::Color,
                .isSmooth = true}) {
  attachDepth(picture_.framebuffer(), depth_);
  GLint mostSamples = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &mostSamples);
  const int granted = std::min(samples, mostSamples);
  if (granted == 0) return;

  samples_ = Samples{};
  glBindFramebuffer(GL_FRAMEBUFFER, samples_->framebuffer.get());
  const auto attach = [&](const GlName& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.get());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, granted, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.get());
  };
  attach(samples_->color, hasHighRange ? GL_RGBA16F : GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(samples_->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void SceneTarget::begin() const {
  drawInto(samples_ ? samples_->framebuffer.get() : picture_.framebuffer(), depth_.width(), depth_.height());
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void SceneTarget::end() const {
  if (!samples_) return;
  const int width = depth_.width();
  const int height = depth_.height();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, samples_->framebuffer.get());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, picture_.framebuffer());
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT,
                    GL_NEAREST);
}

}  // namespace recre::gfx
