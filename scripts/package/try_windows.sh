#!/usr/bin/env bash
# Tries under Wine the installer that `./run package windows` made. Arguments go to Playwright.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib/common.sh"

compgen -G 'build/packages/recre-*-windows-*.exe' >/dev/null || fail "first run ./run package windows."
require_packages build test wine
require_node_modules
[[ -x build/bin/recre ]] || build_program

# A network of its own, since the trial opens a party to the LAN.
# shellcheck disable=SC2016  # The inner shell expands its own arguments.
exec unshare --map-root-user --net bash -ec '
  ip link set lo up
  ip link add lan type veth peer name switch
  ip address add 192.168.77.1/24 broadcast + dev lan
  ip link set lan up
  ip link set switch up
  exec node_modules/.bin/playwright test --config games/gouter/tests/windows "$@"' bash "$@"
