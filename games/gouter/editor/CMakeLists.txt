recre_library(gouter_editor . gouter_formats)

if(NOT EMSCRIPTEN)
  recre_tests(gouter_editor_tests ../tests/editor gouter_editor gouter_maps)
endif()
