recre_library(gardiens_rules rules engine_core)
# Balance reports wait on the step: -O3 splits its loops on what cannot change within one.
target_compile_options(gardiens_rules PRIVATE $<$<CONFIG:Release>:-O3>)
recre_library(gardiens_formats formats gardiens_rules)
recre_library(gardiens_bots bots gardiens_rules)
recre_library(gardiens_sound sound gardiens_rules engine_audio)
add_subdirectory(view)

if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  get_target_property(gfx_definitions engine_gfx INTERFACE_COMPILE_DEFINITIONS)
  if(NOT RECRE_HAS_EGL IN_LIST gfx_definitions)
    set(RECRE_LEFT_OUT pictures)
  endif()
  recre_library(gardiens_service service gardiens_bots gardiens_formats gardiens_sound gardiens_view
                engine_platform CLI11::CLI11 CURL::libcurl fmt::fmt Threads::Threads)
  recre_share(gardiens data)
  add_subdirectory(tests)
endif()

add_subdirectory(bench)
