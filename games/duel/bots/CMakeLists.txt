recre_library(duel_bots . duel_rules engine_search)
recre_tests(duel_bots_tests ../tests/bots duel_bots duel_formats engine_platform)
