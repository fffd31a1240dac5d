"""Set up a private environment on first use, then run, test or build Coin Games."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
PINS = ROOT / "packaging" / "build-requirements.txt"


class Task(NamedTuple):
    purpose: str
    environment: str
    install: list[str]
    command: list[str]


APP = ["-e", str(ROOT)]
DEV = ["-e", f"{ROOT}[dev]"]
TRAIN = ["-e", f"{ROOT}[train]"]
COMPARE = ["-e", f"{ROOT}[dev,compare]"]
PICTURES = ["-e", f"{ROOT}[dev,pictures]"]
TASKS = {
    "run": Task("start the app", ".venv", APP, ["-m", "coin_games_gui"]),
    "test": Task("run the tests", ".venv", DEV, ["-m", "pytest"]),
    "build": Task("package the app into dist/", ".venv-build", ["-r", str(PINS)], ["packaging/build.py"]),
    "train": Task("retrain the Oracles", ".venv-train", TRAIN, ["-m", "coin_games_gui.opponents.training.train"]),
    "benchmark": Task("run one of tests/benchmarks", ".venv", COMPARE, ["-m", "tests.benchmarks"]),
    "translations": Task("update and compile the translations", ".venv", DEV, ["packaging/translations.py"]),
    "screenshots": Task("redraw the manual's pictures", ".venv", PICTURES, ["-m", "docs.screenshots.make"]),
}


def prepare(task: Task) -> Path:
    """Return the task's Python, installing only if the requirements have changed."""
    folder = ROOT / task.environment
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    recipe = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes() + repr(task.install).encode()
    stamp = folder / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if not (stamp.exists() and python.exists()):
        print(f"Setting up {folder.name}. This happens once.", flush=True)
        if subprocess.call([sys.executable, "-m", "venv", folder]):
            sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
        if subprocess.call([python, "-m", "pip", "install", "--quiet", *task.install]):
            sys.exit("The packages could not be installed; pip gives the reason above.")
        stamp.touch()
    return python


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - nothing has checked the version yet
        sys.exit(f"Coin Games needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    if not arguments or arguments[0] not in TASKS:
        print("Usage: python3 tasks.py TASK [its arguments]\n")
        for name, task in TASKS.items():
            print(f"  {name:<12} {task.purpose}")
        return 2
    task = TASKS[arguments[0]]
    return subprocess.call([prepare(task), *task.command, *arguments[1:]], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
