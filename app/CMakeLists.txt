add_executable(recre backup.cpp export.cpp help.cpp main.cpp messages.cpp serve.cpp)
target_link_libraries(recre PRIVATE gardiens_service gouter_service gouter_host gouter_workshop duel_service
                                    camping_service server_site server_visits CLI11::CLI11 Threads::Threads)
set_target_properties(recre PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${RECRE_OUTPUT_DIR}/bin")
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS RECRE_VERSION="${PROJECT_VERSION}")
recre_share(app data)
recre_fuzzer(server tests/fuzz/server gardiens_online server_site server_visits)
recre_fuzzer(services tests/fuzz/services gardiens_service gouter_workshop)

if(TARGET duel_view)
  recre_tests(app_files_tests tests/files camping_formats duel_formats duel_setting duel_show gardiens_formats
              gardiens_sound gardiens_view gouter_formats gouter_show gouter_sound engine_platform)
endif()
if(TARGET app_files_tests)
  # Or the linker would give the readers these files' unoptimised strings and lists.
  target_compile_options(app_files_tests PRIVATE -O1)
endif()
recre_bench(readers_growth_bench bench/growth camping_formats duel_formats duel_show gardiens_formats gouter_maps
            engine_audio)
