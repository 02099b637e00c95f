// What every response tells the browser to refuse.
#pragma once

#include "server/http/message.hpp"

namespace recre::server {

// Pages load only our own files. No inline script or style runs, and no eval but WebAssembly's.
inline Headers securityHeaders() {
  return {
      {"content-security-policy",
       "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
       "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"},
      {"referrer-policy", "same-origin"},
      {"x-content-type-options", "nosniff"},
  };
}

}  // namespace recre::server
