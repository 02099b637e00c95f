// A page's one WebGL 2 context, current for as long as it lives. Destroy what lives in it first.
#pragma once

#include <memory>
#include <string>

namespace recre {

class GlContext {
 public:
  // Null when the browser has no WebGL 2 to give. `selector` is a canvas's, in CSS.
  static std::unique_ptr<GlContext> attach(const std::string& selector);

  explicit GlContext(int handle) : handle_(handle) {}
  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;
  ~GlContext();

 private:
  int handle_;
};

}  // namespace recre
