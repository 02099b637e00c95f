recre_library(gardiens_rules rules engine_core)
# Balance reports wait on the step: -O3 splits its loops on what cannot change within one.
target_compile_options(gardiens_rules PRIVATE $<$<CONFIG:Release>:-O3>)
recre_library(gardiens_formats formats gardiens_rules)
recre_library(gardiens_bots bots gardiens_rules)
recre_library(gardiens_reports reports gardiens_bots gardiens_formats)
recre_library(gardiens_sound sound gardiens_rules engine_audio)
add_subdirectory(view)
recre_library(gardiens_moments moments gardiens_bots gardiens_view)

if(EMSCRIPTEN)
  # Every player downloads these, and no frame waits on them.
  target_compile_options(gardiens_formats PRIVATE -Oz)
  target_compile_options(gardiens_sound PRIVATE -Os)
  add_subdirectory(web)
else()
  recre_library(gardiens_online service/online gardiens_formats server_api "${RECRE_UTF8PROC_LIBRARY}")

  set(RECRE_LEFT_OUT online)
  get_target_property(gfx_definitions engine_gfx INTERFACE_COMPILE_DEFINITIONS)
  if(NOT RECRE_HAS_EGL IN_LIST gfx_definitions)
    list(APPEND RECRE_LEFT_OUT pictures)
  endif()
  recre_library(gardiens_service service gardiens_reports gardiens_moments gardiens_sound gardiens_view
                gardiens_online server_site engine_platform CLI11::CLI11 recre_curl fmt::fmt Threads::Threads)
  unset(RECRE_LEFT_OUT)
  recre_sanitize_lightly(gardiens_service)
  recre_optimise_lightly(gardiens_view)
  recre_share(gardiens data)
  add_subdirectory(tests)
endif()

add_subdirectory(bench)
