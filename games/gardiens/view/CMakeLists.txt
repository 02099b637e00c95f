recre_library(gardiens_view . gardiens_rules engine_gfx)
recre_sanitize_lightly(gardiens_view)

# The cartoon ground is painted pixel by pixel at each switch of style: vectors make that twice as fast.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/games_gardiens_view_cartoon_paint.cpp" PROPERTIES
                              COMPILE_FLAGS "-O3 -fno-trapping-math $<$<BOOL:${EMSCRIPTEN}>:-msimd128>")
endif()

# Every player downloads these, and a switch of style spends little of its time in them.
if(EMSCRIPTEN)
  foreach(unit measures pixel_cast solid_actors_kits voxel_cast voxel_models)
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/games_gardiens_view_${unit}.cpp" PROPERTIES
                                COMPILE_FLAGS -Os)
  endforeach()
endif()
