import os
import sys
import time

import pytest

from coin_games_gui.saving.tab_locks import TabLocks
from tests.helpers import run_python

A_MINUTE_AGO = (time.time() - 60,) * 2
DIES_HOLDING_IT = """
import os, pathlib, sys
from coin_games_gui.saving.tab_locks import TabLocks
locks = TabLocks(pathlib.Path(sys.argv[1]))
print(locks.take("tab"), flush=True)
os._exit(1)
"""


def test_a_held_lock_is_never_taken_over_however_old(tmp_path):
    here, there = TabLocks(tmp_path), TabLocks(tmp_path)
    assert here.take("tab")
    if sys.platform != "win32":
        os.utime(tmp_path / "tab.lock", A_MINUTE_AGO)
    assert there.taken_elsewhere("tab") and run_python("-c", DIES_HOLDING_IT, tmp_path).stdout.split() == ["False"]
    here.release("tab")
    assert not there.taken_elsewhere("tab") and not list(tmp_path.iterdir())


def test_the_lock_of_a_copy_that_died_is_free_at_once(tmp_path):
    assert run_python("-c", DIES_HOLDING_IT, tmp_path).stdout.split() == ["True"]
    assert TabLocks(tmp_path).take("tab")


@pytest.mark.parametrize("text", ["", "1\ncoin-games\nanother-computer\n"], ids=["earlier release", "other computer"])
def test_a_lock_file_that_nobody_holds_is_taken_over(tmp_path, text):
    (path := tmp_path / "tab.lock").write_text(text)
    os.utime(path, A_MINUTE_AGO)
    assert TabLocks(tmp_path).take("tab")
