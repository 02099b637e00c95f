# A folder is a target: it holds every source under the folder and links only what it may use.

# Leaves out the folders named in RECRE_LEFT_OUT.
function(recre_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
  foreach(name IN LISTS RECRE_LEFT_OUT)
    list(FILTER sources EXCLUDE REGEX "/${folder}/${name}/")
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# recre_library(NAME FOLDER [libraries it links...])
function(recre_library name folder)
  recre_sources(sources ${folder})
  recre_join_by_folder(sources)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# recre_tests(NAME FOLDER [libraries it tests...]). Tests run from the project's root.
function(recre_tests name folder)
  if(NOT RECRE_TESTS)
    return()
  endif()
  recre_sources(sources ${folder})
  recre_join_by_folder(sources)
  add_executable(${name} ${sources})
  # The code under test stays optimised; the tests themselves compile three times faster without.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
  if(RECRE_SANITIZE)
    # There, starting a process and reading the data take longer than most tests.
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 300)
  else()
    gtest_discover_tests(${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" DISCOVERY_MODE PRE_TEST
                         PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 120)
  endif()
endfunction()

# Offers a data folder to the program as share/NAME, so that an edit needs no rebuild, and packs it.
function(recre_share name folder)
  file(MAKE_DIRECTORY "${RECRE_OUTPUT_DIR}/share")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" "${RECRE_OUTPUT_DIR}/share/${name}" SYMBOLIC)
  install(DIRECTORY "${folder}/" DESTINATION "share/recre/${name}" PATTERN ".*" EXCLUDE)
endfunction()

add_custom_target(benchmarks)

# recre_bench(NAME FOLDER [libraries it measures...]): a program that `./run bench` builds and runs.
function(recre_bench name folder)
  if(NOT RECRE_TESTS)
    return()
  endif()
  recre_sources(sources ${folder})
  add_executable(${name} EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${RECRE_OUTPUT_DIR}/bench")
  add_dependencies(benchmarks ${name})
endfunction()

# recre_fuzzer(NAME FOLDER [libraries it reads with...]): a target of `./run fuzz`. Among the tests, the same
# code plays its seeds and the files of FOLDER/findings.
function(recre_fuzzer name folder)
  if(NOT RECRE_TESTS AND NOT RECRE_FUZZ)
    return()
  endif()
  recre_sources(sources ${folder})
  recre_join_by_folder(sources)
  set(program fuzz_${name})
  add_executable(${program} ${sources})
  target_link_libraries(${program} PRIVATE ${ARGN})
  if(RECRE_FUZZ)
    target_link_libraries(${program} PRIVATE fuzz_driver)
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
    set_target_properties(${program} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY
                          "${PROJECT_BINARY_DIR}/bin")
    file(APPEND "${PROJECT_BINARY_DIR}/targets.txt" "${name}\n")
  else()
    target_link_libraries(${program} PRIVATE fuzz_replay)
    target_compile_options(${program} PRIVATE -O0)
    # Beside share/, where the program's own data is looked for.
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${RECRE_OUTPUT_DIR}/tests")
    add_test(NAME ${program} COMMAND ${program} "${CMAKE_CURRENT_SOURCE_DIR}/${folder}"
             WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${program} PROPERTIES TIMEOUT 300)
  endif()
endfunction()
file(REMOVE "${PROJECT_BINARY_DIR}/targets.txt")

# For code that inlines GLM or CLI11 at every line, where checking each pointer and each temporary
# makes the build several times slower. Bounds, freed memory and arithmetic are still checked.
function(recre_sanitize_lightly name)
  if(RECRE_SANITIZE)
    target_compile_options(${name} PRIVATE -fno-sanitize=null,alignment,vptr,object-size,pointer-overflow
                                           -fno-sanitize-address-use-after-scope)
  endif()
endfunction()

# For targets whose speed nobody waits on, such as command lines. They compile a third faster.
function(recre_optimise_lightly)
  foreach(name IN LISTS ARGN)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endfunction()
