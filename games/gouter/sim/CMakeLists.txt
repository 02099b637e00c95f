recre_library(gouter_sim . gouter_rules box2d::box2d)
recre_tests(gouter_sim_tests ../tests/sim gouter_sim gouter_formats gouter_maps engine_platform)
recre_bench(gouter_sim_bench ../bench/sim gouter_sim gouter_bots gouter_formats gouter_maps engine_platform)
