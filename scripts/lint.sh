#!/usr/bin/env bash
# ./run lint [PATH...]
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

cpp_format() { project_files -name '*.[ch]pp' | xargs -0 clang-format --dry-run --Werror; }

shell_lint() { project_files -name '*.sh' -o -name run | xargs -0 shellcheck --external-sources; }

arrows() {
  project_files -name '*.[ch]pp' -o -name '*.ts' -o -name '*.tsx' |
    xargs -0 node_modules/.bin/tsx scripts/lint/check_arrows.ts
}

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
check "Includes and imports follow the arrows" arrows
check "clang-tidy" cpp_lint "$@"
conclude_checks
