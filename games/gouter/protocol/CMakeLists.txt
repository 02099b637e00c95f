recre_library(gouter_protocol . gouter_rules)

if(NOT EMSCRIPTEN)
  recre_tests(gouter_protocol_tests ../tests/protocol gouter_protocol)
endif()
