recre_library(gouter_maps . gouter_formats engine_platform "${RECRE_SPNG_LIBRARY}")
recre_tests(gouter_maps_tests ../tests/maps gouter_maps)
