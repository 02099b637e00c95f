recre_library(duel_rules . engine_core)
