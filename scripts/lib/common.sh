# shellcheck shell=bash
# What every job starts with: strict mode, the project's root as working folder, and its words.
set -euo pipefail
cd -P "$(dirname "${BASH_SOURCE[0]}")/../.."

# Progress goes to standard error, so that a job's results can be piped.
heading() {
  if [[ -t 2 ]]; then printf '\033[1m==> %s\033[0m\n' "$*"; else printf '==> %s\n' "$*"; fi >&2
}

# fail LINE...
fail() {
  printf '%s\n' "./run: $1" "${@:2}" >&2
  exit 2
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}

# check NAME COMMAND...: a failure does not stop the job, so that one run shows them all.
failed_checks=()
check() {
  heading "$1"
  "${@:2}" || failed_checks+=("$1")
}

conclude_checks() {
  if ((${#failed_checks[@]} > 0)); then
    printf 'Failed: %s\n' "${failed_checks[@]}" >&2
    exit 1
  fi
  heading "All passed in $SECONDS s"
}

# project_files [FIND_TEST...]: our own files, each ended by a NUL. It needs no git.
project_files() {
  find . \( -path ./build -o -path ./node_modules -o -path ./.git -o -path ./.cache \) -prune \
    -o -type f \( "${@:--true}" \) -print0
}

if [[ $EUID == 0 && -n ${SUDO_USER:-} && ! -O . ]]; then
  fail "run this without sudo, or your build will belong to root. It asks for sudo itself to install packages."
fi

source scripts/lib/packages.sh
source scripts/lib/steps.sh
