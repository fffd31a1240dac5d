"""Where the app keeps its files. This does not use Qt, because the log must work even if Qt fails to load."""

import os
import sys
from pathlib import Path
from typing import NamedTuple


class Files(NamedTuple):
    settings: Path
    history: Path
    log: Path


def _from_environment(variable: str, under_home: str) -> Path:
    folder = Path(os.environ.get(variable, ""))
    return folder if folder.is_absolute() else Path.home() / under_home


def locate_files(data_dir: Path | None, platform: str = sys.platform) -> Files:
    if data_dir is not None:
        config = data = data_dir
    elif platform == "win32":
        config = data = _from_environment("LOCALAPPDATA", "AppData/Local") / "Coin Games"
    elif platform == "darwin":
        config = data = Path.home() / "Library/Application Support/Coin Games"
    else:
        config = _from_environment("XDG_CONFIG_HOME", ".config") / "coin-games"
        data = _from_environment("XDG_DATA_HOME", ".local/share") / "coin-games"
    return Files(config / "settings.ini", data / "history.sqlite3", data / "coin-games.log")
