#!/usr/bin/env bash
# Installs the .deb from dist/ in a bare Debian 12 with no Python, uses it as an ordinary user, upgrades and removes it.
# Also smoke-tests the portable folder there. Needs root, debootstrap, and what smoke_test.py needs.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${PRIVATE_MOUNTS:-}" ] || PRIVATE_MOUNTS=1 exec unshare --mount bash packaging/check_deb.sh
root=$(realpath -m build/bare-root)
as_user=("$(command -v chroot)" --userspec=1000:1000 "$root")
fail() { echo "$1" >&2; exit 1; }
apt() { DEBIAN_FRONTEND=noninteractive chroot "$root" apt-get -y -qq --no-install-recommends "$@" >/dev/null; }
users_files() { (cd "$root/home/pupil" && find . -type f -exec sha256sum {} + | sort); }

rm -rf --one-file-system "$root"
debootstrap --variant=minbase bookworm "$root" >/dev/null
cp /etc/hosts /etc/resolv.conf "$root/etc/"
cp dist/coin-games_*.deb "$root/first.deb"
# The smoke test's files have the same path inside the root as outside.
export TMPDIR=/tmp/coin-games-smoke
portable="/opt/Jeux de pièces"
mkdir -p "$root$portable" {,"$root"}{/tmp/.X11-unix,"$TMPDIR"}
mount --bind "$TMPDIR" "$root$TMPDIR"
mount --bind -o ro dist/coin-games "$root$portable"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
mount -t proc proc "$root/proc"
chroot "$root" useradd --create-home --uid 1000 pupil

echo "== Installed, with only the libraries that it declares"
apt install /first.deb
! compgen -G "$root/usr/bin/python*" || fail "This root has Python, so it would prove nothing."
! chroot "$root" find /usr/lib/coin-games -name '*.so*' \
    -exec env LD_LIBRARY_PATH=/usr/lib/coin-games/_internal ldd {} + 2>&1 | grep 'not found' || fail "A library is missing."
python3 packaging/smoke_test.py "${as_user[@]}" /usr/bin/coin-games

echo "== The portable folder, read-only"
python3 packaging/smoke_test.py "${as_user[@]}" "$portable/coin-games"

echo "== A double click on a saved class, as a file manager does it"
apt install libglib2.0-bin shared-mime-info desktop-file-utils
install -o 1000 tests/classroom/format-2.json "$root/home/pupil/7 B.coinclass"
python3 packaging/double_click.py "$root/home/pupil" "${as_user[@]}" \
    env HOME=/home/pupil PATH=/usr/bin gio open "/home/pupil/7 B.coinclass"
before=$(users_files)

echo "== Upgraded, to the same package with a higher version and one file fewer"
dpkg-deb --raw-extract "$root/first.deb" "$root/next"
sed -i 's/^Version: .*/&+next/' "$root/next/DEBIAN/control"
rm "$root/next/usr/share/doc/coin-games/NEWS.gz"
dpkg-deb -Znone --build "$root/next" "$root/next.deb" >/dev/null
apt install /next.deb
[ ! -e "$root/usr/share/doc/coin-games/NEWS.gz" ] || fail "The upgrade left an old file."
"${as_user[@]}" env HOME=/tmp coin-games --version
[ "$(users_files)" = "$before" ] || fail "The upgrade changed the user's files."

echo "== Removed"
apt purge coin-games
! find "$root/usr" -iname '*coin?games*' | grep . || fail "Removing left these files."
[ "$(users_files)" = "$before" ] || fail "Removing changed the user's files."
echo "The package installs, upgrades and goes, and leaves the user's files alone."
