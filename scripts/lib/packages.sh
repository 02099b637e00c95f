# shellcheck shell=bash
# Installs the system packages of scripts/packages.txt. Nothing else ever runs under sudo.

# declared_packages GROUP...: lines of "PACKAGE DESCRIPTION".
declared_packages() {
  local group package description
  while read -r group package description; do
    if [[ " $* " == *" $group "* ]]; then echo "$package $description"; fi
  done <scripts/packages.txt
}

is_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

# What a package provides counts too: NodeSource's nodejs provides npm, and conflicts with Debian's.
installed_packages() {
  dpkg-query --show --showformat '${db:Status-Status} ${Package}, ${Provides}\n' |
    sed -n 's/^installed //p' | tr ',' '\n' | awk 'NF { print $1 }'
}

missing_packages() {
  declared_packages "$@" | cut -d ' ' -f 1 | grep -vxFf <(installed_packages) || true
}

is_root() { ((EUID == 0)); }

install_on_debian() {
  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0

  local by_hand="  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
  heading "Installing ${#missing[@]} missing Debian package(s): ${missing[*]}"
  if ! is_root; then
    command -v sudo >/dev/null || fail "there is no sudo here. Run this as root, then ./run again:" "$by_hand"
    as_root=(sudo)
  fi
  # One unreachable source must not stop us: the install says so if it matters.
  "${as_root[@]}" apt-get update >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
    --no-remove -o DPkg::Lock::Timeout=120 "${missing[@]}" >&2 ||
    fail "the packages were not installed (we never let apt remove one of yours). As root, try:" "$by_hand"
}

# Other systems name their packages otherwise: we list ours, and go on if the tools are there.
advise_elsewhere() {
  local tool absent=()
  for tool in c++ cmake ninja emcmake node npm; do
    command -v "$tool" >/dev/null || absent+=("$tool")
  done
  if ((${#absent[@]} == 0)) && [[ $* == build && -x build/bin/recre ]]; then return; fi

  heading "This is not Debian 12, so nothing is installed for you. You need (Debian's names first):"
  declared_packages "$@" | while read -r package description; do
    printf '  %-20s %s\n' "$package" "$description" >&2
  done
  ((${#absent[@]} == 0)) || fail "not found: ${absent[*]}. Install the list above, then ./run again."
}

# require_packages GROUP...
require_packages() {
  if is_debian_12; then install_on_debian "$@"; else advise_elsewhere "$@"; fi
}
