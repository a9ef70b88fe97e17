#!/usr/bin/env bash
# Times the window under Xvfb with Mesa's software Vulkan: the first frame, frames a second while a
# full board rolls, catching up with queued keys, the processor used at rest, and each screen's slowest action.
# It needs what .ci/run installs. With `frames` it stops after the queued keys, which any version can be put through.
#   benches/window.sh target/release/tiltboard [frames]
set -euo pipefail
[ -n "${IN_XVFB:-}" ] || exec env IN_XVFB=1 xvfb-run -a -s '-noreset -screen 0 1280x720x24' "$0" "$@"
tiltboard=$1
project=$(dirname "$0")/..
cases=$project/tests/cases/good/largest.in
scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Mesa's overlay layer logs each presented frame from outside the game; it draws nothing here.
launch() {
    rm -f "$scratch/frames"
    VK_INSTANCE_LAYERS=VK_LAYER_MESA_overlay \
        VK_LAYER_MESA_OVERLAY_CONFIG="no_display,fps_sampling_period=$1,output_file=$scratch/frames" \
        "$tiltboard" "${@:2}" &
}
stop() { kill $!; wait $! || true; }
milliseconds() { echo $(($(date +%s%N) / 1000000)); }

for cache in cold warm warm; do
    started=$(milliseconds)
    XDG_CACHE_HOME=$scratch/cache launch 0
    until [ -s "$scratch/frames" ]; do sleep 0.01; done
    echo "first frame, $cache shader cache: $(($(milliseconds) - started)) ms"
    stop
done

report_frames() {
    awk -F', *' -v what="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "fps") column = i }
        NR > 4 { sum += $column; count++; if (!least || $column < least) least = $column }
        END { printf "%s: %.0f frames a second, %.0f in the slowest half second\n", what, sum / count, least }' "$scratch/frames"
}
titled() { until xdotool search --name "$1" > /dev/null; do sleep 0.002; done; }
focus() { titled "$1"; sleep 1; xdotool search --name "$1" windowfocus --sync; }

for case in 1 3 6; do
    launch 500 watch "$cases" --case $case --speed 0.5
    sleep 8
    stop
    report_frames "watching case $case"
    launch 500 play "$cases" --case $case
    focus 'tilt 0'
    xdotool key --delay 250 $(printf 'Left Right %.0s' {1..14})
    stop
    report_frames "playing case $case"
done

# An open 16 × 16 board with 250 balls, and 100 keys that come far faster than the rolls end.
awk 'BEGIN { print "1 16 250 0 0 0"
    for (i = 0; i < 256; i++) printf "%X", 8 * (i < 16) + 4 * (i % 16 == 15) + 2 * (i >= 240) + (i % 16 == 0)
    for (i = 0; i < 250; i++) printf " %d %d", i / 16 + 1, i % 16 + 1 }' > "$scratch/crowd.in"
launch 500 play "$scratch/crowd.in"
focus 'tilt 0'
xdotool key --delay 50 $(printf 'Right Down Left Up %.0s' {1..25})
started=$(milliseconds)
titled 'tilt 100 '
echo "250 balls, from the last of 100 keys to its roll: $(($(milliseconds) - started)) ms"
stop
report_frames "250 balls"
[ "${2:-}" != frames ] || exit 0

launch 500 play "$cases" --case 2
sleep 5
ticks() { awk '{ print $14 + $15 }' /proc/$!/stat; }
before=$(ticks)
sleep 10
awk -v used=$(($(ticks) - before)) -v rate="$(getconf CLK_TCK)" 'BEGIN { printf "at rest: %.1f%% of a core\n", 10 * used / rate }'
stop

# From a key press until the title shows its result. This includes a frame, and xdotool's own time.
respond() {
    local started=$(milliseconds)
    xdotool key --delay 0 "$2"
    titled "$3"
    echo "$1: $(($(milliseconds) - started)) ms"
    sleep 1
}

for levels in 12 10000; do
    awk -v copies=$(((levels + 11) / 12)) '/^    levels/ { print; inside = 1; next } /^    \],/ { inside = 0; while (copies--) printf "%s", body }
        inside { body = body $0 "\n"; next } { print }' "$project/levels/5-everything.ron" > "$scratch/$levels.ron"
    launch 500 play "$scratch/$levels.ron"
    focus 'tilt 0'
    respond "$levels levels, a tilt" Down 'tilt 1'
    xdotool key z
    respond "$levels levels, the level list" Escape Levels
    respond "$levels levels, the title screen" Escape Menu
    stop
    launch 500 edit "$scratch/$levels.ron"
    focus Editor
    respond "$levels levels, an edit" r unsaved
    respond "$levels levels, saving" ctrl+s 'par [0-9]+$'
    stop
done

for tilts in 32 1000000; do
    awk -v tilts=$tilts 'BEGIN { printf "1 3 1 1 0 %d 98C 104 326 1 1 2 2 ", tilts; while (tilts--) printf "%s", substr("NESW", tilts % 4 + 1, 1) }' > "$scratch/long.in"
    launch 500 watch "$scratch/long.in" --speed 0.25
    focus playing
    respond "$tilts tilts, seeking to the end" End finished
    respond "$tilts tilts, a step back" Left paused
    respond "$tilts tilts, taking over" t 'tilt [0-9]+ -'
    respond "$tilts tilts, restarting" r 'tilt 0 -'
    stop
    rm -r "$scratch/tiltboard"
done
