#!/usr/bin/env bash
# ./run fuzz [--seconds N] [TARGET...]
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/common.sh"

seconds=600
targets=()
while (($# > 0)); do
  case $1 in
    --seconds)
      [[ ${2:-} =~ ^[1-9][0-9]{0,6}$ ]] || fail "--seconds takes a whole number above 0."
      seconds=$2
      shift
      ;;
    -*) fail "there is no option \"$1\". Usage: ./run fuzz [--seconds N] [TARGET...]" ;;
    *) targets+=("$1") ;;
  esac
  shift
done

# fuzz_reader PROGRAM FOLDER READER: its corpus is kept, so each run goes on from the last.
fuzz_reader() {
  local log=$2/$3.log
  mkdir -p "$2/corpus/$3"
  if UBSAN_OPTIONS=print_stacktrace=1 "$1" --reader="$3" --seconds="$seconds" -max_len=49152 -timeout=60 \
    -rss_limit_mb=2048 -print_funcs=0 -dict="$2/seeds/$3.dict" -artifact_prefix="$2/findings/$3-" \
    "$2/corpus/$3" "$2/seeds/$3" 2>"$log"; then
    sed -En 's/^#.* cov: ([0-9]+) .*/, \1 branches/p' "$log" | tail -n 1
    return
  fi
  # The report follows the last line of progress.
  tac "$log" | sed -E '/^#[0-9]+\s/,$d' | tac | grep -vE '^(Base64|0x)' | cut -c 1-200 >&2
  echo "$3: a finding, reported in $log"
  sed -n "s|.*Test unit written to |  To run it again: $1 |p" "$log" | tail -n 1
  return 1
}

# fuzz_target TARGET: one reader at a time, or the quickest would take all the runs.
fuzz_target() {
  local program=build/fuzz/bin/$1 work=build/fuzz/work/$1 readers reader status=0
  rm -rf "$work/seeds"
  mkdir -p "$work/findings"
  readers=$("$program" --seeds="$work/seeds") || return
  for reader in $readers; do fuzz_reader "$program" "$work" "$reader" || status=1; done
  return "$status"
}

require_packages build fuzz
configure fuzz
mapfile -t known <build/fuzz/targets.txt
((${#targets[@]} > 0)) || targets=("${known[@]}")
for target in "${targets[@]}"; do
  grep -qxF -- "$target" build/fuzz/targets.txt || fail "there is no target \"$target\". Choose among: ${known[*]}."
done

heading "Building the fuzz targets"
compile fuzz "${targets[@]/#/fuzz_}"

for target in "${targets[@]}"; do check "Fuzzing $target for $seconds s" fuzz_target "$target"; done
conclude_checks
