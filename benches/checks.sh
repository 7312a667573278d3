#!/usr/bin/env bash
# Times `check` on files that it has not built before. Each binary keeps a cache of its own, which a
# first run warms. A time is the best of three rounds, in which the binaries take turns. Each binary gets the time by
# the clock, the processor time with children, and that as a share of the first binary's.
#
# usage: [ROWS=REGEX] benches/checks.sh BINARY...    only the rows whose name matches REGEX
set -euo pipefail
mapfile -t binaries < <(realpath "$@")
cd "$(dirname "$0")/../tests/solutions"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
edition=0
flags=()

# Makes a folder of these files. Empty lines at the top make each a new one.
copy_anew() {
    rm -rf "$work/new"
    for file in "$@"; do
        mkdir -p "$work/new/$((++edition))"
        { printf '\n%.0s' $(seq $edition); cat "$file"; } >"$work/new/$edition/${file##*/}"
    done
}

# Prints the time by the clock, and the processor time.
milliseconds() {
    local TIMEFORMAT='%3R %3U %3S' real user system
    { time GRIDFUZZ_CACHE=$work/cache$1 "${binaries[$1]}" check "$work/new" "${flags[@]}" >/dev/null 2>&3 || (($? == 1)); } 3>&2 2>"$work/time"
    read -r real user system < <(tr -d '.,' <"$work/time")
    echo $((10#$real)) $((10#$user + 10#$system))
}

# row NAME ROUNDS FILE...
row() {
    local name=$1 rounds=$2 clock=() processor=() kinds times real used
    shift 2
    [[ $name =~ ${ROWS:-.} ]] || return 0
    # A right solution of each language warms the caches.
    mapfile -t kinds < <(printf '%s\n' "${@##*.}" | sort -u | xargs -I{} find conformance -name 'reveal.{}')
    copy_anew "${kinds[@]}"
    for side in "${!binaries[@]}"; do milliseconds "$side" >/dev/null; done
    for _ in $(seq "$rounds"); do
        copy_anew "$@"
        for side in "${!binaries[@]}"; do
            times=$(milliseconds "$side")
            read -r real used <<<"$times"
            clock[side]=$((real < ${clock[side]:-9999999} ? real : clock[side]))
            processor[side]=$((used < ${processor[side]:-9999999} ? used : processor[side]))
        done
    done
    printf '%-22s' "$name"
    for side in "${!binaries[@]}"; do
        printf ' | %6d ms %6d ms %3d%%' "${clock[side]}" "${processor[side]}" $(((200 * processor[side] / processor[0] + 1) / 2))
    done
    echo
}

for folder in conformance/*; do
    row "right ${folder##*/}" 3 "$folder"/reveal.*
done
row "right python, border" 3 conformance/python/border.py
row "cpp error" 3 conformance/cpp/broken.cpp
row "exponential" 1 verdicts/exponential_unmarks.py
for file in slow/endless_recursion.py verdicts/endless_recursion.{js,dart}; do
    row "endless in .${file##*.}" 1 "$file"
done

right=(conformance/{c,cpp,go,java,javascript,python,ruby,rust,typescript,php}/{reveal,border}.*)
row "folder of 100" 1 "${right[@]}" "${right[@]}" "${right[@]}" "${right[@]}" "${right[@]}"

# These come last, as release b3dd0b5 has no classic problems.
flags=(--problem all)
for file in classics/python/*.py; do
    name=${file##*/}
    row "classic ${name%%_*}" 3 "$file"
done
