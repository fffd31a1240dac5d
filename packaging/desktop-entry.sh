#!/bin/sh
# Adds Coin Games, from this folder, to your applications menu, or takes it out. Needs no root.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/coin-games.desktop
icon=$data/icons/hicolor/scalable/apps/coin-games.svg

case ${1:-install} in
install)
    mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
    rm -f "$icon"
    cat "$here/_internal/coin_games_gui/resources/art/icon.svg" >"$icon"
    # The format escapes twice: once for the quotes, and once for the value as a whole.
    program=$(printf '%s' "$here/coin-games" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Coin Games
Comment=Three games in which intuition about chance fails
Exec="$program"
Icon=coin-games
Terminal=false
Categories=Game;LogicGame;
StartupWMClass=coin-games
END
    echo "Coin Games is in your applications menu. If you move this folder, run this again."
    ;;
remove)
    rm -f "$entry" "$icon"
    echo "Coin Games is out of your applications menu. Your history has been kept."
    ;;
*)
    echo "Usage: $0 [install | remove]" >&2
    exit 2
    ;;
esac
