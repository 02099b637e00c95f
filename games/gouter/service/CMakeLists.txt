recre_library(gouter_workbench workbench gouter_formats gouter_maps engine_platform)

# A library for each subcommand, or family of them.
recre_library(gouter_check check gouter_workbench)

get_target_property(gfx_definitions engine_gfx INTERFACE_COMPILE_DEFINITIONS)
if("RECRE_HAS_EGL" IN_LIST gfx_definitions)
  recre_library(gouter_pictures pictures gouter_workbench gouter_view gouter_sim gouter_bots)
else()
  recre_library(gouter_pictures no_pictures gouter_workbench)
endif()

recre_library(gouter_service commands CLI11::CLI11
              gouter_pictures
              gouter_check
)
recre_sanitize_lightly(gouter_service)
