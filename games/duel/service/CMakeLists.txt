recre_library(duel_workbench workbench duel_formats engine_platform)

# A library for each subcommand, or family of them.
recre_library(duel_check check duel_workbench duel_setting duel_show engine_audio engine_match)
recre_library(duel_match match duel_workbench duel_bots engine_match)
recre_bench(duel_bots_bench ../bench/bots duel_match)
recre_library(duel_rehearsal rehearsal duel_rules)
recre_optimise_lightly(duel_rehearsal)

if(TARGET duel_view)
  recre_library(duel_pictures pictures duel_workbench duel_view duel_bots duel_rehearsal)
else()
  recre_library(duel_pictures no_pictures duel_workbench)
endif()
recre_optimise_lightly(duel_pictures)

recre_library(duel_service commands CLI11::CLI11
              duel_pictures
              duel_check
              duel_match
)
recre_sanitize_lightly(duel_service)
recre_optimise_lightly(duel_service duel_workbench duel_match duel_check)
