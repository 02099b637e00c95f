recre_library(gouter_sound . gouter_rules engine_audio)
