recre_library(gardiens_view . gardiens_rules engine_gfx)
