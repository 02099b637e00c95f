#include "games/gardiens/service/story/curl_library.hpp"

#ifdef CURL_STATICLIB
#define RECRE_FROM_CURL(name) &(name)
#else
#include <dlfcn.h>
#define RECRE_FROM_CURL(name) reinterpret_cast<decltype(&(name))>(dlsym(library, #name))
#endif

namespace recre::gardiens {

std::optional<CurlLibrary> loadCurl() {
#ifndef CURL_STATICLIB
  static void* const library = dlopen("libcurl.so.4", RTLD_LAZY);  // NOLINT(*-non-const-global-variables)
  if (library == nullptr) return std::nullopt;
#endif
  return CurlLibrary{.init = RECRE_FROM_CURL(curl_easy_init),
                     .setOption = RECRE_FROM_CURL(curl_easy_setopt),
                     .perform = RECRE_FROM_CURL(curl_easy_perform),
                     .getInfo = RECRE_FROM_CURL(curl_easy_getinfo),
                     .describe = RECRE_FROM_CURL(curl_easy_strerror),
                     .cleanUp = RECRE_FROM_CURL(curl_easy_cleanup),
                     .append = RECRE_FROM_CURL(curl_slist_append),
                     .freeList = RECRE_FROM_CURL(curl_slist_free_all)};
}

}  // namespace recre::gardiens
