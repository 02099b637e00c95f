#!/usr/bin/env bash
# ./run bench [--cold] [WORD...]
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

require_packages build test
build_everything

heading "Building the benchmarks"
configure native -DRECRE_TESTS=ON
compile native benchmarks

exec node_modules/.bin/tsx scripts/bench/runner.ts "$@"
