"""Package the app into dist/."""

import PyInstaller.__main__

PyInstaller.__main__.run(["--noconfirm", "packaging/coin-games.spec"])
