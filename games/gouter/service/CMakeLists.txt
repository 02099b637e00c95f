recre_library(gouter_workbench workbench gouter_formats gouter_maps engine_platform)
recre_library(gouter_host host gouter_workbench gouter_party server_api server_discovery server_site)

# A library for each subcommand, or family of them.
recre_library(gouter_check check gouter_workbench)
recre_library(gouter_match match gouter_workbench gouter_party)

get_target_property(gfx_definitions engine_gfx INTERFACE_COMPILE_DEFINITIONS)
if("RECRE_HAS_EGL" IN_LIST gfx_definitions)
  recre_library(gouter_pictures pictures gouter_workbench gouter_view gouter_sim gouter_bots)
else()
  recre_library(gouter_pictures no_pictures gouter_workbench)
endif()

recre_library(gouter_service commands CLI11::CLI11
              gouter_pictures
              gouter_check
              gouter_match
)
recre_sanitize_lightly(gouter_service)
