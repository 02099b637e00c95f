#!/usr/bin/env bash
# ./run build: the program, the WebAssembly modules and the site.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cmake --preset native
cmake --build --preset native --target recre
emcmake cmake --preset wasm
cmake --build --preset wasm
if [[ -f package.json ]]; then
  [[ -d node_modules ]] || npm ci
  npm run build
fi
