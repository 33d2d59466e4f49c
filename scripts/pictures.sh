#!/usr/bin/env bash
# Remakes docs/pictures from the real app, in both languages.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

if [[ ${1:-} != --on-own-display ]]; then
    install_packages xvfb xauth xdotool imagemagick
    prepare --target springlab
    exec xvfb-run -a -s "-screen 0 1280x720x24" "$0" --on-own-display
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_RUNTIME_DIR=$scratch
app=("$build/bin/springlab" --size 1280x720)
pictures=$root/docs/pictures
mkdir -p "$pictures"

# picture NAME "XDOTOOL COMMANDS" [ARGUMENTS OF THE APP...]
picture() {
    local name=$1 actions
    read -ra actions <<<"$2"
    shift 2
    # In a home of its own, so that no picture offers the unsaved work of the one before.
    XDG_CONFIG_HOME=$scratch/$name-$language XDG_DATA_HOME=$scratch/$name-$language \
        "${app[@]}" --lang "$language" "$@" &
    xdotool windowfocus "$(xdotool search --sync --onlyvisible --pid $! | head -n 1)"
    xdotool sleep 1 "${actions[@]}" mousemove 640 2 sleep 1
    import -window root -dither None -colors 255 -strip "PNG8:$pictures/$name-$language.png"
    kill $!
    wait $! || true
}

for language in en zh_CN; do
    picture first "" --at 7.1
    picture build "mousemove 655 80 click 1 sleep 1 mousemove 645 295 click 1" --preset slope-to-floor
    picture analysis "key f Next Next Next" --preset rough-slope --at 0.3
    picture solution "key Next sleep 0.5 key Next sleep 2 mousemove 1248 122 click 1" --preset block-on-plank
    picture work "key f sleep 0.5 mousemove 1160 82 click 1" --preset rough-slope --at 0.85
    weighing="mousemove 1010 218 click 1 sleep 0.4 mousemove 1240 131 click 1 sleep 5"
    picture trials "$weighing $weighing mousemove 1010 218 click 1 sleep 0.4 key space" --preset lab-hooke
    picture compare "" --preset moon --at 7.5
    picture lesson "key 2 Next sleep 0.3 key Next" --lesson drop
    picture fit "key 0 period 2 Return mousemove 190 614 click 1 sleep 8 key space" "$root/tests/data/measurements/clean.csv"

    for frame in $(seq -w 0 103); do
        "${app[@]}" --lang "$language" --at "$((10#$frame * 5))e-2" --screenshot "$scratch/$frame.png"
    done
    convert -delay 5 "$scratch"/???.png -resize 960x -dither None -remap "$pictures/first-$language.png" \
        -layers OptimizePlus -layers OptimizeTransparency "$pictures/demo-$language.gif"
done
