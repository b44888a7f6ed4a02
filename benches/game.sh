#!/usr/bin/env bash
# Measures the game in a real window: the time to its first frame, its memory, and its CPU use when idle.
# Linux only. Needs Xvfb and xdotool.
set -euo pipefail

game=${1:?usage: benches/game.sh PATH_OF_MATH24}
runs=9
idle_seconds=5
work=$(mktemp -d)
server='' pid=''
trap 'kill $pid $server 2>/dev/null || true; wait; rm -rf "$work"' EXIT
export MATH24_HOME=$work/home
unset WAYLAND_DISPLAY
source "$(dirname "$0")/../.ci/keyboard"

# The screen has just room for a window of 1000×700, is black until it is drawn on, and is mapped to a file.
Xvfb -displayfd 3 -screen 0 1016x796x24 -br -noreset -fbdir "$work" -nolisten tcp 3>"$work/display" 2>/dev/null &
server=$!
until [[ -s $work/display ]]; do kill -0 $server; sleep 0.1; done
DISPLAY=:$(cat "$work/display")
export DISPLAY
screen=$work/Xvfb_screen0
last_pixel=$(($(stat -c %s "$screen") - 4 * (96 * 1016 + 17)))

is_black() { cmp -s -n 3 -i "$last_pixel:0" "$screen" /dev/zero; }
microseconds() { echo "${EPOCHREALTIME//[.,]/}"; }

# From before the process exists until the frame's last pixel is on the screen.
start() {
    local before
    before=$(microseconds)
    "$game" --lang en &
    pid=$!
    while is_black; do kill -0 $pid; sleep 0.002; done
    first_frame=$((($(microseconds) - before) / 1000))
}

stop() {
    kill $pid
    wait $pid || true
    pid=''
    until is_black; do sleep 0.05; done
}

await_database() {
    until [[ -e $MATH24_HOME/solutions.db ]]; do kill -0 $pid; sleep 0.1; done
    sleep 1
}

# With `fresh`, each run starts from an empty data folder.
first_frames() {
    local times=()
    for _ in $(seq $runs); do
        [[ $1 == fresh ]] && rm -rf "$MATH24_HOME"
        start
        times+=("$first_frame")
        stop
    done
    mapfile -t times < <(printf '%s\n' "${times[@]}" | sort -n)
    echo "$2: median ${times[runs / 2]} ms, from ${times[0]} to ${times[runs - 1]} in $runs runs"
}

memory() {
    awk -v what="$1" '/^VmRSS/ { now = $2 } /^VmHWM/ { peak = $2 }
        END { printf "Memory %s: %.1f MB resident, %.1f MB at most so far\n", what, now * 1.024e-3, peak * 1.024e-3 }' /proc/$pid/status
}

cpu_nanoseconds() { awk '{ sum += $1 } END { printf "%.0f", sum }' /proc/$pid/task/*/schedstat; }

idle() {
    local before
    # Until the big button has come to rest.
    sleep 9
    before=$(cpu_nanoseconds)
    sleep $idle_seconds
    echo "CPU when idle $1: $((($(cpu_nanoseconds) - before) / 1000)) microseconds in $idle_seconds s"
}

first_frames fresh "First frame on first launch"
start
await_database
memory "after first launch has built the database"
stop

first_frames kept "First frame with a database"
start
window=$(xdotool search --sync --onlyvisible --pid $pid)
xdotool windowfocus --sync "$window"
open_screen About
go_home
idle "on the home screen"
memory "on the home screen"
open_screen Solve
xdotool type $'8 9 J 5\n'
# Another key would cancel the search.
sleep 2
xdotool type 7
idle "with the cursor in a text field"
grep -q 'Solved: (' "$MATH24_HOME/app.log" || { echo "the keys did not reach the Solve screen" >&2; exit 1; }
visit_every_screen
idle "after visiting every child's screen"
memory "after visiting every child's screen"
stop
