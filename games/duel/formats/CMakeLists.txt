recre_library(duel_formats . duel_rules)
recre_optimise_lightly(duel_formats)
if(EMSCRIPTEN)
  # Every player downloads it, and no frame waits on it.
  target_compile_options(duel_formats PRIVATE -Oz)
endif()
