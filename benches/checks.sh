#!/usr/bin/env bash
# Times `check` on files that it has not built before. Each binary keeps a cache of its own, which a
# first run warms. A time is the best of three rounds, in which the binaries take turns.
#
# usage: [ROWS=PATTERN] benches/checks.sh BINARY...    a column for each; only rows whose name has PATTERN
set -euo pipefail
mapfile -t binaries < <(realpath "$@")
cd "$(dirname "$0")/../tests/solutions"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
edition=0

# Makes a folder of these files. Empty lines at the top make each a new one.
copy_anew() {
    rm -rf "$work/new"
    for file in "$@"; do
        mkdir -p "$work/new/$((++edition))"
        { printf '\n%.0s' $(seq $edition); cat "$file"; } >"$work/new/$edition/${file##*/}"
    done
}

milliseconds() {
    local start=${EPOCHREALTIME/./}
    GRIDFUZZ_CACHE=$work/cache$1 "${binaries[$1]}" check "$work/new" >/dev/null || (($? == 1))
    echo $(((${EPOCHREALTIME/./} - start) / 1000))
}

# row NAME ROUNDS FILE...
row() {
    local name=$1 rounds=$2 best=() kinds
    shift 2
    [[ $name == *"${ROWS:-}"* ]] || return 0
    mapfile -t kinds < <(printf '%s\n' "$@" | sort -t. -k2 -u)
    copy_anew "${kinds[@]}"
    for side in "${!binaries[@]}"; do milliseconds "$side" >/dev/null; done
    for _ in $(seq "$rounds"); do
        copy_anew "$@"
        for side in "${!binaries[@]}"; do
            time=$(milliseconds "$side")
            best[side]=$((time < ${best[side]:-9999999} ? time : best[side]))
        done
    done
    printf '%-20s' "$name"
    printf ' %6d ms' "${best[@]}"
    echo
}

for folder in conformance/*; do
    row "right ${folder##*/}" 3 "$folder"/reveal.*
done
row "cpp error" 3 conformance/cpp/broken.cpp
row "exponential" 1 verdicts/exponential_unmarks.py

right=(conformance/{c,cpp,go,java,javascript,python,ruby,rust,typescript,php}/{reveal,border}.*)
row "folder of 100" 1 "${right[@]}" "${right[@]}" "${right[@]}" "${right[@]}" "${right[@]}"
