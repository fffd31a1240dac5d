"""Runs one benchmark by name."""

import runpy
import sys

NAMES = (
    "opponents",
    "defences",
    "habits",
    "simulation",
    "speed",
    "kills",
    "history",
    "sound",
    "classroom",
    "reading",
    "minds",
    "lessons",
    "machines",
    "stars",
    "tells",
)

if len(sys.argv) < 2 or sys.argv[1] not in NAMES:
    sys.exit(f"Name a benchmark: {', '.join(NAMES)}")
runpy.run_module(f"tests.benchmarks.{sys.argv.pop(1)}", run_name="__main__", alter_sys=True)
