// The calls that we make to libcurl. It brings some thirty other libraries, and few commands need it, so
// Linux loads it on first use: the program starts sooner, and serves where it is not installed.
#pragma once

#include <optional>

#include <curl/curl.h>
// It brings windows.h, which makes macros of these two words.
#undef far
#undef near

namespace recre::gardiens {

struct CurlLibrary {
  decltype(&curl_easy_init) init;
  decltype(&curl_easy_setopt) setOption;
  decltype(&curl_easy_perform) perform;
  decltype(&curl_easy_getinfo) getInfo;
  decltype(&curl_easy_strerror) describe;
  decltype(&curl_easy_cleanup) cleanUp;
  decltype(&curl_slist_append) append;
  decltype(&curl_slist_free_all) freeList;
};

// Empty when it is not installed.
std::optional<CurlLibrary> loadCurl();

}  // namespace recre::gardiens
