recre_library(gouter_sound . gouter_rules engine_audio)
if(NOT EMSCRIPTEN)
  recre_tests(gouter_sound_tests ../tests/sound gouter_sound gouter_formats engine_platform)
endif()
