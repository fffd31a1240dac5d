#!/usr/bin/env bash
# Builds the Windows package under Wine 10, in a Debian 13 root, and runs the smoke test on it.
# Needs root, debootstrap, micromamba, and what smoke_test.py needs. Leaves the archive in dist/.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${PRIVATE_MOUNTS:-}" ] || PRIVATE_MOUNTS=1 exec unshare --mount bash packaging/build_under_wine.sh "$@"
root=$(realpath -m "${1:-build/wine-root}")
drive=$root/wine/drive_c
saves="$drive/users/root/AppData/Local/Coin Games"
wine=("$(command -v chroot)" "$root" /usr/bin/env HOME=/root LANG=C.UTF-8 WINEPREFIX=/wine WINEDEBUG=-all
    'WINEDLLOVERRIDES=mscoree,mshtml=' 'WINEPATH=C:\python;C:\python\Library\bin' /usr/bin/wine)

if [ ! -d "$root/usr/lib/wine" ]; then
    debootstrap --variant=minbase trixie "$root"
    cp /etc/hosts /etc/resolv.conf "$root/etc/"
    DEBIAN_FRONTEND=noninteractive chroot "$root" apt-get install -y --no-install-recommends wine wine64 fonts-dejavu-core
fi
# The smoke test's files have the same path inside the root as outside.
shared=/tmp/coin-games-smoke
mkdir -p {,"$root"}{/tmp/.X11-unix,"$shared"}
mount --bind "$shared" "$root$shared"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
mount --rbind /dev "$root/dev"
mount -t proc proc "$root/proc"
[ -d "$drive" ] || "${wine[@]}" wineboot --init

if ! cmp -s packaging/constraints.txt "$drive/python/installed.txt"; then
    rm -rf "$drive/python"
    micromamba create -y -q -p "$drive/python" -c conda-forge --platform win-64 python=3.12
    # pip would judge the markers by this machine, so uv picks the packages for Windows.
    python3 -m venv "$root/uv"
    "$root/uv/bin/pip" install --quiet uv
    "$root/uv/bin/uv" pip install --quiet --target "$drive/python/Lib/site-packages" --python-platform windows \
        --python-version 3.12 --only-binary :all: -c packaging/constraints.txt -r pyproject.toml --extra build
    cp packaging/constraints.txt "$drive/python/installed.txt"
fi

rm -rf "$drive/source" "$saves"
mkdir "$drive/source"
cp -r coin_games_gui resources packaging "$drive/source"
"${wine[@]}" 'C:\python\python.exe' 'C:\source\packaging\build.py' </dev/null 2>&1 | cat
chroot "$root" /usr/bin/env WINEPREFIX=/wine wineserver --wait
# Python is taken off the path, so that the package has to stand alone. Wine has no monitor names for Qt to read.
TMPDIR=$shared python3 packaging/smoke_test.py --saves-under "$saves" --drive Z: \
    --harmless "Unable to open monitor interface" "${wine[@]/WINEPATH=*/WINEPATH=}" \
    'C:\source\dist\coin-games\coin-games.exe'
mkdir -p dist
cp "$drive"/source/dist/*.zip dist/
