#!/usr/bin/env bash
# ./run package [windows]
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"
source scripts/package/windows_sources.sh

package_for_linux() {
  require_packages build package
  build_everything
  heading "Packing the .deb and the .tar.gz"
  bash scripts/package/pack.sh native build/packages
}

package_for_windows() {
  require_packages build package windows
  require_windows_sources
  build_site
  heading "Building recre.exe"
  configure windows
  compile windows recre
  heading "Packing the installer"
  bash scripts/package/pack.sh windows build/packages
}

[[ $* == "" || $* == windows ]] || fail "there is no package \"$*\". Ask for windows, or for nothing."
is_debian_12 || fail "packages are made on Debian 12, from its libraries and their licences."
if [[ $* == windows ]]; then package_for_windows; else package_for_linux; fi
