#!/usr/bin/env bash
# pack.sh native|windows FOLDER: packs what is already built, and prints the path of each package.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib/common.sh"

preset=$1 folder=$2
# Debian wants an address. Without the packager's own, we give one that is plainly nobody's.
export RECRE_MAINTAINER="${DEBFULLNAME:-Récré} <${DEBEMAIL:-nobody@recre.invalid}>"
# makensis reads its script in the locale's encoding.
export LC_ALL=C.UTF-8
umask 022

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# CPack could ask this itself, but spends ten seconds looking for programs among the site's files.
debian_dependencies() {
  mkdir "$scratch/debian"
  touch "$scratch/debian/control"
  env -C "$scratch" dpkg-shlibdeps -O --warnings=0 "$PWD/build/bin/recre" 2>"$scratch/debian/log" |
    sed 's/^shlibs:Depends=//' || fail "dpkg-shlibdeps failed:" "$(<"$scratch/debian/log")"
}

options=(--config "build/$preset/CPackConfig.cmake" -B "$scratch")
if [[ $preset == native ]]; then
  depends=$(debian_dependencies)
  options+=(-D "CPACK_DEBIAN_PACKAGE_DEPENDS=$depends" -D "CPACK_DEBIAN_PACKAGE_MAINTAINER=$RECRE_MAINTAINER")
fi

node_modules/.bin/tsx scripts/package/documents.ts "$preset" "build/$preset/documents"
if ! quietly cpack "${options[@]}"; then
  find "$scratch" -name NSISOutput.log -exec tail {} + >&2
  exit 1
fi

mkdir -p "$folder"
for package in "$scratch"/recre*; do
  mv "$package" "$folder"
  echo "$folder/${package##*/}"
done
