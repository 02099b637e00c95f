recre_library(duel_kit kit duel_rules engine_gfx)
