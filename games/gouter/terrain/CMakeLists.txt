recre_library(gouter_terrain . engine_core)

if(NOT EMSCRIPTEN)
  recre_tests(gouter_terrain_tests ../tests/terrain gouter_terrain)
  recre_bench(gouter_terrain_bench ../bench/terrain gouter_maps)
endif()
