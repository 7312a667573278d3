#!/usr/bin/env bash
# The same solution with a new process for each case. Prints the cases per second.
set -euo pipefail

cases=50
program='import json, sys, reveal; print(reveal.Solution().updateBoard(*json.load(sys.stdin)))'
start=$(date +%s%N)
for ((index = 0; index < cases; index++)); do
    echo "[[[\"E\",\"E\"],[\"E\",\"M\"]], [0,$((index % 2))]]" | python3 -B -c "$program" >/dev/null
done
echo $((cases * 1000000000 / ($(date +%s%N) - start)))
