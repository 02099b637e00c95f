recre_library(gouter_workbench workbench gouter_formats gouter_maps engine_platform)

# A library for each subcommand, or family of them.
recre_library(gouter_check check gouter_workbench)

recre_library(gouter_service commands CLI11::CLI11
              gouter_check
)
recre_sanitize_lightly(gouter_service)
