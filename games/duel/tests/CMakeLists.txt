if(RECRE_TESTS)
  recre_library(duel_test_support support duel_formats engine_platform)
  recre_optimise_lightly(duel_test_support)
endif()

recre_tests(duel_rules_tests rules duel_test_support)
recre_tests(duel_formats_tests formats duel_test_support)

if(TARGET duel_view)
  recre_tests(duel_figures_tests figures duel_test_support duel_marks)
  recre_tests(duel_show_tests show duel_test_support duel_show duel_rehearsal)
  recre_tests(duel_stage_tests stage duel_test_support duel_camera duel_scenery)
endif()

recre_fuzzer(duel-rules fuzz/rules duel_formats)
if(TARGET duel_view)
  recre_fuzzer(duel-show fuzz/show duel_formats duel_show duel_setting duel_rehearsal)
endif()
