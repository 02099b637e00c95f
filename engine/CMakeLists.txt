recre_library(engine_core core recre_headers)
add_subdirectory(gfx)

if(NOT EMSCRIPTEN)
  recre_library(engine_platform platform engine_core Threads::Threads)
  recre_share(engine data)
  recre_tests(engine_core_tests tests/core engine_core)
endif()
