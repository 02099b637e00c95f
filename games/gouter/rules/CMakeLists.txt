recre_library(gouter_rules . gouter_terrain)
