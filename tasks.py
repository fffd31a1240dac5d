"""Set up a private environment on first use, then run, test or build Coin Games."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"


class Task(NamedTuple):
    """`extras` name the lists in pyproject.toml that it needs beside the app's own."""

    purpose: str
    environment: str
    extras: list[str]
    command: list[str]


TASKS = {
    "run": Task("start the app", ".venv", [], ["-m", "coin_games_gui"]),
    "test": Task("run the tests", ".venv", ["dev"], ["-m", "pytest", "--numprocesses=auto", "--dist=worksteal"]),
    "build": Task("package the app into dist/", ".venv-build", ["build"], ["packaging/build.py"]),
    "train": Task("retrain the Oracles", ".venv-train", ["train"], ["-m", "coin_games_gui.opponents.training.train"]),
    "benchmark": Task("run one of tests/benchmarks", ".venv", ["dev", "compare"], ["-m", "tests.benchmarks"]),
    "translations": Task("update and compile the translations", ".venv", [], ["packaging/translations.py"]),
    "screenshots": Task("redraw the manual's pictures", ".venv", ["dev", "pictures"], ["-m", "docs.screenshots.make"]),
    "pins": Task("renew the pinned versions", ".venv", ["pins"], ["packaging/pins.py"]),
}


def requirements(task: Task) -> list[str]:
    """The app itself is not among them: every task runs it from this folder."""
    import tomllib  # Here, so that a Python too old to have it is told so by `main`.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [each for extra in task.extras for each in project["optional-dependencies"][extra]]
    return [*project["dependencies"], *extras]


def prepare(task: Task) -> Path:
    """Return the task's Python, installing only if the requirements have changed."""
    folder, wanted = ROOT / task.environment, requirements(task)
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    recipe = CONSTRAINTS.read_bytes() + repr(wanted).encode()
    stamp = folder / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if not (stamp.exists() and python.exists()):
        print(f"Setting up {folder.name}. This happens once.", flush=True)
        if subprocess.call([sys.executable, "-m", "venv", folder]):
            sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
        # Without --upgrade, an older Qt would stay for as long as it is within the range.
        if subprocess.call([python, "-m", "pip", "install", "--quiet", "--upgrade", "-c", CONSTRAINTS, *wanted]):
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
