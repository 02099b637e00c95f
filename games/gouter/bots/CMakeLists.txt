recre_library(gouter_bots . gouter_rules)
