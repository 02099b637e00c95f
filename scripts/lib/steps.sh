# shellcheck shell=bash
# The steps of a build. Each does nothing, quickly, when it has nothing to do.

# Debian's Emscripten finds its JavaScript parser there, which only Debian's own Node knows.
export NODE_PATH=/usr/share/nodejs
export npm_config_update_notifier=false npm_config_fund=false npm_config_audit=false

# configure PRESET [CMAKE_OPTION...]
configure() {
  local command=(cmake --preset "$@")
  if [[ $1 == *wasm ]]; then command=(emcmake "${command[@]}"); fi
  # CMake refuses a build folder that was moved or copied with its checkout.
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" "build/$1/CMakeCache.txt" || command+=(--fresh)
  quietly "${command[@]}"
}

# compile PRESET TARGET...: more jobs than cores would only make them slower.
compile() {
  cmake --build --preset "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${@:2}" >&2
}

# One hash of the names and contents of the NUL-ended files on standard input.
fingerprint() { sort -z | xargs -0 sha256sum | sha256sum; }

# unless_done FOLDER FINGERPRINT COMMAND...: the fingerprint is kept inside the folder that the
# command makes, so that it goes when the folder does.
unless_done() {
  local record=$1/.inputs
  if [[ -f $record && $(<"$record") == "$2" ]]; then return; fi
  rm -f "$record"
  "${@:3}" >&2
  echo "$2" >"$record"
}

install_node_modules() {
  heading "Installing the npm packages of package-lock.json"
  npm ci --include=dev --prefer-offline --ignore-scripts
}

require_node_modules() {
  local version
  version=$(node --version)
  [[ $(printf '%s\n' v18 "$version" | sort -V | head -n 1) == v18 ]] ||
    fail "$(command -v node) is Node.js $version, and we need 18 or newer."
  unless_done node_modules "$(printf '%s\0' package.json package-lock.json | fingerprint)" install_node_modules
}

build_program() {
  heading "Building the program"
  configure native
  compile native recre
}

build_modules() {
  heading "Building the WebAssembly modules"
  configure wasm
  compile wasm all
}

# Any file but C++ and docs may reach the pages: C++ only does through the modules.
site_inputs() {
  project_files ! -name '*.[ch]pp' ! -name '*.md'
  if [[ -d build/wasm/modules ]]; then find build/wasm/modules -type f -print0; fi
}

bundle_pages() {
  heading "Building the pages"
  npm run --silent build -- --logLevel warn
}

build_site() {
  require_node_modules
  build_modules
  unless_done build/site "$(site_inputs | fingerprint)" bundle_pages
}

build_everything() {
  require_node_modules
  build_program
  build_site
}
