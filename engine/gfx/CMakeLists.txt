recre_library(engine_gfx . engine_core)
