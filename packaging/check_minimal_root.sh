#!/usr/bin/env bash
# Plays dist/coin-games in a bare Debian 12 with no Python and only the libraries that the manual lists,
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
rm -rf "$root/home/player"
mkdir -p "$root$folder" /tmp/.X11-unix "$root/tmp/.X11-unix"
install -d -o 1000 "$root/home/player"
mount --bind -o ro dist/coin-games "$root$folder"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
mount -t proc proc "$root/proc"
python3 packaging/smoke_test.py --saves-under "$root/home/player" \
    "$(command -v chroot)" --userspec=1000:1000 "$root" /usr/bin/env HOME=/home/player "$folder/coin-games"
