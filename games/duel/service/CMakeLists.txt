recre_library(duel_workbench workbench duel_formats engine_platform)

# A library for each subcommand, or family of them.
recre_library(duel_check check duel_workbench)

recre_library(duel_service commands CLI11::CLI11
              duel_check
)
recre_sanitize_lightly(duel_service)
recre_optimise_lightly(duel_service duel_workbench duel_check)
