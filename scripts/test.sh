#!/usr/bin/env bash
# ./run test [SUITE...]
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

# cpp_tests PRESET: one more at a time than there are cores, since the network's mostly wait.
cpp_tests() {
  configure "$1" -DRECRE_TESTS=ON &&
    compile "$1" all &&
    ctest --preset "$1" --parallel "$(($(nproc) + 1))" --no-tests=error --progress
}

script_tests() {
  node_modules/.bin/tsx --test --test-reporter=spec {app,scripts}/tests/*.test.ts app/tests/promises/*.test.ts \
    games/*/tests/commands/*.test.ts
}

# Firefox draws WebGL only on a display.
firefox_tests() {
  xvfb-run --auto-servernum --server-args "-screen 0 1400x1000x24" \
    node_modules/.bin/tsx --test --test-reporter=spec app/tests/firefox/*.test.ts
}

(($# > 0)) || set -- native scripts browser
for suite in "$@"; do
  [[ $suite =~ ^(native|scripts|browser|sanitize|firefox)$ ]] ||
    fail "there is no suite \"$suite\". Choose among native, scripts, browser, sanitize and firefox."
done

require_packages build test package
if [[ $* =~ firefox ]]; then require_packages firefox; fi
if [[ $* =~ scripts|browser|firefox ]]; then build_everything; fi

for suite in "$@"; do
  case $suite in
    native) check "C++ tests" cpp_tests native ;;
    sanitize) check "C++ tests under ASan and UBSan" cpp_tests sanitize ;;
    scripts) check "Tests of the command line and the scripts" script_tests ;;
    browser) check "Browser tests, and native against WebAssembly" npm test --silent ;;
    firefox) check "Every page and a minute of each game, in Firefox" firefox_tests ;;
  esac
done
conclude_checks
