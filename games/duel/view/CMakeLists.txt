recre_library(duel_kit kit duel_rules engine_gfx)
recre_library(duel_sculpt sculpt duel_kit)
recre_library(duel_figures figures duel_sculpt)
recre_library(duel_marks marks duel_figures)
