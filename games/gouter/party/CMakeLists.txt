recre_library(gouter_party . gouter_protocol gouter_sim gouter_bots)
