recre_library(gouter_party . gouter_protocol gouter_sim gouter_bots)
recre_tests(gouter_party_tests ../tests/party gouter_party gouter_formats engine_platform)
