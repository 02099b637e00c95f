# Flags that every target shares, natively and in WebAssembly.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Assertions stay on in a release: they mark bugs, and cost nothing measurable.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

# Options structs are filled by name, leaving the other fields at their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Werror -Wno-missing-field-initializers)

# Plain -Wshadow would also see the private names of the files that are compiled together.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>)

# A fused multiply-add rounds differently, and recordings must replay bit for bit everywhere.
add_compile_options(-ffp-contract=off -fno-math-errno)

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

if(WIN32)
  # Windows 10. Beast and the JSON library make more sections than a plain object file holds.
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
  add_compile_options(-Wa,-mbig-obj)
  # One file with no DLL of ours, and the stack of Linux, which our depth limits are made for.
  add_link_options(-static LINKER:--stack,8388608)
endif()

if(RECRE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(RECRE_FUZZ)
  # Tracing each comparison would make a run several times slower: dictionaries give the words instead.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth
                      "-fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/cmake/fuzz_ignorelist.txt"
                      -ffunction-sections -fdata-sections)
  add_link_options(LINKER:--gc-sections)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let every checkout share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
                                  CCACHE_NOHASHDIR=1 "${CCACHE}")
endif()
