#!/usr/bin/env bash
# Times `solve --closest` for 1000 hands of six numbers, each as a whole process.
set -euo pipefail
program=${1:?usage: benches/closest.sh PATH/math24-gen}
MATH24_HOME=$(mktemp -d)
export MATH24_HOME
trap 'rm -rf "$MATH24_HOME"' EXIT
RANDOM=24

# Takes a title, the largest target, and the rules.
measure() {
    local title=$1 largest=$2 began answer numbers target
    shift 2
    for _ in {1..1000}; do
        numbers=()
        for _ in {1..6}; do numbers+=($((RANDOM % 100 + 1))); done
        target=$(((RANDOM * 32768 + RANDOM) % (largest - 100) + 101))
        began=${EPOCHREALTIME/[.,]/}
        answer=$("$program" solve "${numbers[@]}" --target "$target" --closest --no-db --format json "$@") || (($? == 1))
        echo $((${EPOCHREALTIME/[.,]/} - began))
        [[ $answer == *'"solvable":true'* || $answer == *'"closest":'* ]]
    done >"$MATH24_HOME/times"
    sort -n "$MATH24_HOME/times" |
        awk -v title="$title" 'NR == 500 { median = $1 } NR == 990 { printf "%s: median %.1f ms, 99th percentile %.1f ms\n", title, median / 1000, $1 / 1000 }'
}

measure "Countdown's rules and targets" 999 --some --whole
measure "Classic rules, targets up to a million" 1000000
