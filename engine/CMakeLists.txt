recre_library(engine_core core recre_headers)
recre_library(engine_audio audio engine_core)
# GCC only vectorises the loops over samples at -O3.
target_compile_options(engine_audio PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
add_subdirectory(gfx)

if(EMSCRIPTEN)
  add_subdirectory(module)
else()
  recre_library(engine_platform platform engine_core Threads::Threads)
  recre_share(engine data)
  recre_tests(engine_core_tests tests/core engine_core)
  recre_tests(engine_audio_tests tests/audio engine_audio "${RECRE_EBUR128_LIBRARY}")
endif()
