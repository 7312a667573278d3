#!/usr/bin/env bash
# Times `check` with two binaries, on files that neither has built before. Each keeps a cache of its
# own, which a first run warms. A time is the best of three alternating rounds.
#
# usage: benches/checks.sh OLD NEW [PATTERN]    only the rows whose name has PATTERN
set -euo pipefail
binaries=("$(realpath "$1")" "$(realpath "$2")")
pattern=${3:-}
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
    local name=$1 rounds=$2 best=(9999999 9999999) kinds
    shift 2
    [[ $name == *"$pattern"* ]] || return 0
    mapfile -t kinds < <(printf '%s\n' "$@" | sort -t. -k2 -u)
    copy_anew "${kinds[@]}"
    for side in 0 1; do milliseconds $side >/dev/null; done
    for _ in $(seq "$rounds"); do
        copy_anew "$@"
        for side in 0 1; do
            time=$(milliseconds $side)
            best[side]=$((time < best[side] ? time : best[side]))
        done
    done
    awk -v name="$name" -v old="${best[0]}" -v new="${best[1]}" \
        'BEGIN { printf "%-20s %6.2f s %6.2f s %6.2f\n", name, old / 1000, new / 1000, new / old }'
}

for language in python cpp java kotlin; do
    row "right $language" 3 conformance/$language/reveal.*
done
row "cpp error" 3 conformance/cpp/broken.cpp
row "exponential" 1 verdicts/exponential_unmarks.py

right=(conformance/{c,cpp,go,java,javascript,python,ruby,rust,typescript,php}/{reveal,border}.*)
row "folder of 100" 1 "${right[@]}" "${right[@]}" "${right[@]}" "${right[@]}" "${right[@]}"
