if(NOT EMSCRIPTEN)
  add_subdirectory(service)
  recre_share(camping data)
endif()
