#!/usr/bin/env bash
# Starts a packaged app from another folder, with an empty environment, and plays a round of each game.
# Usage: packaging/smoke_test.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
home=$(mktemp -d)
exec {display}< <(exec Xvfb -displayfd 1 -noreset -screen 0 1280x900x24 2>/dev/null)
server=$!
read -r number <&"$display"
export DISPLAY=":$number"
openbox >/dev/null 2>&1 &
trap 'kill $(jobs -p) "$server" 2>/dev/null || true; rm -rf "$home"' EXIT
cd "$home"
sleep 1
env -i DISPLAY="$DISPLAY" HOME="$home" "$program" 2>"$home/stderr" &
app=$!
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Coin Games')
xdotool windowactivate --sync "$window"
for round in "ctrl+1 h h h t f" "ctrl+2 h" "ctrl+3 r"; do
    read -r tab moves <<<"$round"
    xdotool key "$tab" sleep 1
    before=$(xwd -silent -id "$window" | md5sum)
    xdotool key --delay 150 $moves sleep 1
    [ "$before" != "$(xwd -silent -id "$window" | md5sum)" ]
done
xdotool key ctrl+q
wait "$app"
[ ! -s "$home/stderr" ]
