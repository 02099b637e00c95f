// The calls of web/module/gl_canvas.ts. They suit a module with a `context`, and a `restage()` that destroys
// all that lives in a context, then makes it anew if there is one.
#pragma once

#include <memory>
#include <utility>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/module/gl_context.hpp"

namespace recre {

inline constexpr int largestCanvasSide = 16384;

template <typename Call>
Json detachCanvas(const Call& call) {
  const std::unique_ptr<GlContext> lost = std::move(call.module.context);  // It outlives what lived in it.
  call.module.restage();
  return nullptr;
}

template <typename Call>
Json attachCanvas(const Call& call) {
  detachCanvas(call);
  call.module.context = GlContext::attach(call.string("selector"));
  call.module.restage();
  return call.module.context != nullptr;
}

}  // namespace recre
