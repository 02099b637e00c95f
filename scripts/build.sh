#!/usr/bin/env bash
# ./run build: the program, the WebAssembly modules and the site.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

(($# == 0)) || fail "build takes no argument."
require_packages build
build_everything
