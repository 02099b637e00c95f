#!/usr/bin/env bash
# ./run: builds, then becomes `recre serve`, in the caller's folder so that relative paths hold.
set -euo pipefail
scripts=$(dirname "${BASH_SOURCE[0]}")

bash "$scripts/build.sh"
exec "$scripts/../build/bin/recre" serve "$@"
