# shellcheck shell=bash
# Debian has no Windows build of most of our libraries, so we compile its sources of them.

windows_sources=build/windows/sources
source_packages=(box2d curl libsodium libspng sqlite3 sqlitecpp utf8proc)

# A deb-src line for each of Debian's own archives that this system installs from.
source_lines() {
  # shellcheck disable=SC2016  # These are apt's variables.
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
    awk '$2 ~ /^(bookworm|oldstable|stable)(-updates|-security)?$/ && $3 == "main" {
      print "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]", $0 }' | sort -u
}

# apt checks their signatures. It is given a folder of its own, so it needs no sudo and changes nothing.
fetch_windows_sources() {
  heading "Fetching Debian's sources of ${source_packages[*]}"
  local state=$PWD/build/windows/apt package
  rm -rf "$state" "$windows_sources"
  mkdir -p "$state"/{lists/partial,cache,downloads} "$windows_sources"
  source_lines >"$state/sources.list"
  [[ -s $state/sources.list ]] || fail "apt has no source for Debian 12 here, and the Windows build needs one."

  local apt=(apt-get -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
  # The system's hooks are for the system's lists.
  printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >"$state/apt.conf"
  apt+=(-c "$state/apt.conf")
  quietly "${apt[@]}" update
  quietly env -C "$state/downloads" "${apt[@]}" source --download-only --only-source "${source_packages[@]}"
  for package in "${source_packages[@]}"; do
    quietly dpkg-source --no-copy --extract "$state/downloads/${package}_"*.dsc "$windows_sources/$package"
  done
  rm -r "$state"
  # SQLite's own tools join its sources into sqlite3.c.
  quietly env -C "$windows_sources/sqlite3" sh -c './configure --disable-tcl && make sqlite3.c'
}

require_windows_sources() {
  unless_done "$windows_sources" "${source_packages[*]}" fetch_windows_sources
}
