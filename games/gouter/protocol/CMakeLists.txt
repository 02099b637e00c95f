recre_library(gouter_protocol . gouter_rules)
