recre_library(duel_bots . duel_rules engine_search)
