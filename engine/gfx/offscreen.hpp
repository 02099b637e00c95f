// A GLES 3 context with no window. Native only, and only where RECRE_HAS_EGL is defined.
#pragma once

namespace recre::gfx {

// Current on the thread that made it, for as long as it lives.
class OffscreenContext {
 public:
  OffscreenContext();
  OffscreenContext(const OffscreenContext&) = delete;
  OffscreenContext& operator=(const OffscreenContext&) = delete;
  ~OffscreenContext();

  // False when this machine has no driver for it.
  [[nodiscard]] bool isReady() const { return isReady_; }

  // Whether GL has refused a call since the last time this was asked.
  [[nodiscard]] static bool takeError();

 private:
  void* display_ = nullptr;
  void* context_ = nullptr;
  bool isReady_ = false;
};

}  // namespace recre::gfx
