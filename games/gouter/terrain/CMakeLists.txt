recre_library(gouter_terrain . engine_core)
