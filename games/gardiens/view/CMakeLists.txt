recre_library(gardiens_view . gardiens_rules engine_gfx)

if(NOT EMSCRIPTEN)
  recre_tests(gardiens_scene_tests ../tests/view/scene gardiens_view gardiens_formats engine_platform)
endif()
