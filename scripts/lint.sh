#!/usr/bin/env bash
# ./run lint [PATH...]
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

cpp_format() { project_files -name '*.[ch]pp' | xargs -0 clang-format --dry-run --Werror; }

shell_lint() { project_files -name '*.sh' -o -name run | xargs -0 shellcheck --external-sources; }

# check_sources SCRIPT [FIND_TEST...]: gives a script all the sources at once, and those other files.
check_sources() {
  local files
  mapfile -d '' files < <(project_files -regex '.*\.\([ch]pp\|tsx?\|css\|html\)' "${@:2}")
  node_modules/.bin/tsx "$1" "${files[@]}"
}

arrows() { check_sources scripts/lint/check_arrows.ts -o -name CMakeLists.txt; }

unused() { check_sources scripts/lint/check_unused.ts -o -name '*.sh' -o -name run -o -name package.json; }

cpp_lint() {
  configure lint-native && configure lint-wasm && node_modules/.bin/tsx scripts/lint/clang_tidy.ts "$@"
}

# clang-tidy reads the tests too, so it needs their libraries.
require_packages build test lint
require_node_modules

check "clang-format" cpp_format
check "ShellCheck" shell_lint
check "Biome" npm run --silent lint
check "tsc" npm run --silent check
check "Includes, imports and links follow the arrows" arrows
check "Every file and export is used" unused
check "clang-tidy" cpp_lint "$@"
conclude_checks
