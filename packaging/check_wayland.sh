#!/usr/bin/env bash
# Starts dist/coin-games under a headless Weston and checks that it draws its window there.
set -euo pipefail
cd "$(dirname "$0")/.."
home=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$home"' EXIT
XDG_RUNTIME_DIR=$home weston --backend=headless-backend.so --use-pixman --socket=check >/dev/null 2>&1 &
timeout 20 sh -c "until [ -S '$home/check' ]; do sleep 0.1; done"

status=0
timeout 5 env -i HOME="$home" XDG_RUNTIME_DIR="$home" WAYLAND_DISPLAY=check WAYLAND_DEBUG=client \
    dist/coin-games/coin-games 2>"$home/protocol" || status=$?
log=$home/.local/share/coin-games/coin-games.log
if [ "$status" = 124 ] && grep -q 'set_title("Coin Games")' "$home/protocol" &&
    grep -q 'wl_surface.*attach(wl_buffer' "$home/protocol" && [ ! -s "$log" ]; then
    echo "It draws its window under Wayland, and logs nothing."
else
    echo "It failed under Wayland (status $status)." >&2
    cat "$log" >&2
    exit 1
fi
