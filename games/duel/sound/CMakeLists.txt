recre_library(duel_sound . duel_rules)
