from pathlib import Path

ROOT = Path(SPECPATH).parent
RESOURCES = ROOT / "resources"
modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in (ROOT / "coin_games_gui").rglob("[!_]*.py")]
resources = [
    (str(path), str("coin_games_gui" / path.parent.relative_to(ROOT)))
    for path in RESOURCES.rglob("*.*")
    if path.suffix not in (".py", ".pyc")
]
analysis = Analysis([str(ROOT / "packaging/launch.py")], pathex=[str(ROOT)], datas=resources, hiddenimports=modules)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="coin-games", console=False)
COLLECT(program, analysis.binaries, analysis.datas, name="coin-games")
