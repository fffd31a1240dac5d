# One spec for Linux, Windows and macOS. Run it through build.py.
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]
import contents
import icons

from coin_games_gui import __version__

work = Path(workpath)
analysis = Analysis(
    [str(contents.ROOT / "packaging/launch.py")],
    pathex=[str(contents.ROOT)],
    datas=contents.app_resources() + contents.typeface(),
    # miniaudio loads it from C, where PyInstaller cannot see.
    hiddenimports=["_cffi_backend"],
    excludes=contents.UNUSED_MODULES,
    # Loose modules load sooner than compressed ones.
    noarchive=True,
)
binaries = contents.trimmed(analysis.binaries)
datas = contents.trimmed(analysis.datas) + contents.system_licences(binaries)
contents.require_licences([*analysis.pure, *analysis.scripts, *binaries, *datas])
modules = PYZ(analysis.pure)
binaries = contents.stripped(binaries, work / "stripped")
modules.dependencies = contents.stripped(modules.dependencies, work / "stripped")
# UTF-8 mode lets it start from a path with accents even when no locale is set.
code = (modules, analysis.scripts, [("X utf8", None, "OPTION")])
details = {"console": False, "upx": False}

if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    strings = {
        "ProductName": "Coin Games",
        "FileDescription": "Coin Games",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": "coin-games.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    details["version"] = info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])
    details["icon"] = str(icons.write_ico(work / "icon.ico"))

folder = COLLECT(EXE(*code, exclude_binaries=True, name="coin-games", **details), binaries, datas, name="coin-games")

if "--single-file" in sys.argv:
    EXE(*code, binaries, datas, name="coin-games-single", **details)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Coin Games.app",
        icon=str(icons.write_icns(work / "icon.icns")),
        bundle_identifier="app.coin-games",
        version=__version__,
        info_plist=contents.bundle_details(),
    )
