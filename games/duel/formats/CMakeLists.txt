recre_library(duel_formats . duel_rules)
recre_optimise_lightly(duel_formats)
