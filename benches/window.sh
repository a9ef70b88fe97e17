#!/usr/bin/env bash
# Times the window under Xvfb with Mesa's software Vulkan: the first frame, frames a second while a
# full board rolls, and the processor used at rest. It needs what .ci/run installs.
#   benches/window.sh target/release/tiltboard
set -euo pipefail
[ -n "${IN_XVFB:-}" ] || exec env IN_XVFB=1 xvfb-run -a -s '-screen 0 1280x720x24' "$0" "$@"
tiltboard=$1
cases=$(dirname "$0")/../tests/cases/good/largest.in
scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT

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

for case in 1 3 6; do
    launch 500 watch "$cases" --case $case --speed 0.5
    sleep 9
    stop
    awk -F', *' -v case=$case 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "fps") column = i }
        NR > 3 { sum += $column; count++; if (!least || $column < least) least = $column }
        END { printf "case %d rolling: %.0f frames a second, %.0f in the slowest half second\n", case, sum / count, least }' "$scratch/frames"
done

launch 500 play "$cases"
sleep 5
ticks() { awk '{ print $14 + $15 }' /proc/$!/stat; }
before=$(ticks)
sleep 10
awk -v used=$(($(ticks) - before)) -v rate="$(getconf CLK_TCK)" 'BEGIN { printf "at rest: %.1f%% of a core\n", 10 * used / rate }'
