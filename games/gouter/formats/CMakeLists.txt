recre_library(gouter_formats . gouter_rules)
