#!/usr/bin/env bash
# Builds the Windows folder under Wine 10, in a Debian 13 root, and makes its setup program. Then it installs, uses,
# upgrades and uninstalls it. Needs root, debootstrap, micromamba, nsis, .venv, and what smoke_test.py needs.
# Leaves the archive and the setup program in dist/.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${PRIVATE_MOUNTS:-}" ] || PRIVATE_MOUNTS=1 exec unshare --mount bash packaging/build_under_wine.sh "$@"
root=$(realpath -m "${1:-build/wine-root}")
drive=$root/wine/drive_c
saves="$drive/users/root/AppData/Local/Coin Games"
wine=("$(command -v chroot)" "$root" /usr/bin/env HOME=/root LANG=C.UTF-8 WINEPREFIX=/wine WINEDEBUG=-all
    'WINEDLLOVERRIDES=mscoree,mshtml=' 'WINEPATH=C:\python;C:\python\Library\bin' /usr/bin/wine)
fail() { echo "$1" >&2; exit 1; }
settle() { chroot "$root" /usr/bin/env WINEPREFIX=/wine wineserver --wait; }
run() { "${wine[@]}" "$@" </dev/null 2>&1 | cat; settle; }
users_files() { find "$saves" -type f -exec sha256sum {} + | sort; }

if [ ! -d "$root/usr/lib/wine" ]; then
    debootstrap --variant=minbase trixie "$root"
    cp /etc/hosts /etc/resolv.conf "$root/etc/"
    # The setup program is a 32-bit one.
    chroot "$root" sh -c 'dpkg --add-architecture i386 && apt-get update -qq'
    DEBIAN_FRONTEND=noninteractive chroot "$root" apt-get install -y --no-install-recommends \
        wine wine64 wine32:i386 fonts-dejavu-core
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
run 'C:\python\python.exe' 'C:\source\packaging\build.py'
version=$(.venv/bin/python -c 'import coin_games_gui; print(coin_games_gui.__version__)')
.venv/bin/python packaging/windows_setup.py "$drive/source/dist/coin-games" "$version"
mkdir -p dist
cp "$drive"/source/dist/*.{zip,exe} dist/
setup="C:\\source\\dist\\coin-games-$version-windows-setup.exe"
# Python is taken off the path, so that the package has to stand alone.
wine=("${wine[@]/WINEPATH=*/WINEPATH=}")

require_installed() {
    [ -e "$1/coin-games.exe" ] && [ -e "$2/Microsoft/Windows/Start Menu/Programs/Coin Games.lnk" ] ||
        fail "The program or its Start menu entry is missing."
}
uninstall() {
    run "C:${1#"$drive"}/uninstall.exe" /S
    ! find "$drive" -ipath '*Programs/Coin Games*' -o -ipath '*Files/Coin Games*' | grep . || fail "Files were left."
    ! grep -i 'coinclass\|CoinGames\|Uninstall..Coin Games' "$root"/wine/*.reg || fail "Registry keys were left."
    [ "$(users_files)" = "$before" ] || fail "The user's files were changed."
}

echo "== Installed for one user"
folder="$drive/users/root/AppData/Local/Programs/Coin Games"
# A run that failed leaves its installation, which this one would take for its own.
rm -rf "$folder"
run reg delete 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Coin Games' /f >/dev/null || true
run "$setup" /S
require_installed "$folder" "$drive/users/root/AppData/Roaming"
# Wine has no monitor names for Qt to read.
TMPDIR=$shared python3 packaging/smoke_test.py --saves-under "$saves" --drive Z: \
    --harmless "Unable to open monitor interface" "${wine[@]}" "C:${folder#"$drive"}/coin-games.exe"
settle
before=$(users_files)

echo "== Installed over, and uninstalled"
touch "$folder/_internal/left-by-an-older-version"
run "$setup" /S
require_installed "$folder" "$drive/users/root/AppData/Roaming"
[ ! -e "$folder/_internal/left-by-an-older-version" ] || fail "The upgrade left an old file."
uninstall "$folder"

echo "== For all users"
run "$setup" /S /AllUsers
require_installed "$drive/Program Files/Coin Games" "$drive/ProgramData"
# A double click is tried here, since Wine ignores the kinds of file that are registered for one user.
cp tests/classroom/format-1.json "$drive/7 B.coinclass"
python3 packaging/double_click.py "$saves" "${wine[@]}" start 'C:\7 B.coinclass'
settle
before=$(users_files)
uninstall "$drive/Program Files/Coin Games"
echo "The setup program installs, upgrades and uninstalls, and leaves the user's files alone."
