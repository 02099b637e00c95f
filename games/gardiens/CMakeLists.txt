recre_library(gardiens_rules rules engine_core)
add_subdirectory(view)

if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  recre_share(gardiens data)
endif()
