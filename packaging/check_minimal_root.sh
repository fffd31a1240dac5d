#!/usr/bin/env bash
# Smoke-tests dist/coin-games in a bare Debian 12 with no Python and only the libraries that the manual lists,
# as an ordinary user, from a read-only folder with spaces and accents in its name. Needs root and debootstrap.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${PRIVATE_MOUNTS:-}" ] || PRIVATE_MOUNTS=1 exec unshare --mount bash packaging/check_minimal_root.sh "$@"
root=$(realpath -m "${1:-build/minimal-root}")
folder="/opt/Jeux de pièces"

[ -d "$root/usr" ] || debootstrap --variant=minbase bookworm "$root"
cp /etc/hosts /etc/resolv.conf "$root/etc/"
DEBIAN_FRONTEND=noninteractive xargs chroot "$root" apt-get install -y -qq --no-install-recommends \
    <packaging/linux-libraries.txt >/dev/null
if compgen -G "$root/usr/bin/python*"; then
    echo "This root has Python, so it would prove nothing." >&2
    exit 1
fi
# The smoke test's files have the same path inside the root as outside.
export TMPDIR=/tmp/coin-games-smoke
mkdir -p "$root$folder" {,"$root"}{/tmp/.X11-unix,"$TMPDIR"}
mount --bind "$TMPDIR" "$root$TMPDIR"
mount --bind -o ro dist/coin-games "$root$folder"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
mount -t proc proc "$root/proc"
python3 packaging/smoke_test.py "$(command -v chroot)" --userspec=1000:1000 "$root" "$folder/coin-games"
