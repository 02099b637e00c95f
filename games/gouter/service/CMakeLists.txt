recre_library(gouter_workbench workbench gouter_formats gouter_maps engine_platform)
recre_library(gouter_host host gouter_workbench gouter_party server_api server_discovery server_site)
recre_library(gouter_workshop workshop gouter_host gouter_editor)

# A library for each subcommand, or family of them.
recre_library(gouter_check check gouter_workbench)
recre_library(gouter_match match gouter_workbench gouter_party)
recre_library(gouter_balance balance gouter_workbench gouter_bots gouter_sim)
recre_library(gouter_audio audio gouter_balance gouter_sound engine_gfx)
recre_tests(gouter_bots_tests ../tests/bots gouter_balance)
recre_bench(gouter_bots_bench ../bench/bots gouter_audio)

get_target_property(gfx_definitions engine_gfx INTERFACE_COMPILE_DEFINITIONS)
if("RECRE_HAS_EGL" IN_LIST gfx_definitions)
  recre_library(gouter_pictures pictures gouter_workbench gouter_view gouter_sim gouter_bots)
else()
  recre_library(gouter_pictures no_pictures gouter_workbench)
endif()

recre_library(gouter_service commands CLI11::CLI11
              gouter_pictures
              gouter_audio
              gouter_balance
              gouter_check
              gouter_match
)
recre_sanitize_lightly(gouter_service)
recre_optimise_lightly(gouter_service gouter_workbench gouter_workshop gouter_check gouter_match gouter_audio
                       gouter_pictures)

if(RECRE_TESTS)
  recre_library(gouter_network_support ../tests/network/support gouter_protocol engine_platform server_test_client)
  add_dependencies(gouter_network_support recre)
  set(RECRE_LEFT_OUT support)
  recre_tests(gouter_host_tests ../tests/host gouter_host)
  recre_tests(gouter_network_tests ../tests/network gouter_network_support gouter_host)
  recre_bench(gouter_network_bench ../bench/network gouter_network_support gouter_match)
  # Beside bin/ and share/, where they find the program and its data.
  set_target_properties(gouter_host_tests gouter_network_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                        "${RECRE_OUTPUT_DIR}/tests")
endif()
