import gc
import threading

import pytest
from PySide6.QtCore import QObject

from coin_games_gui.play.job import Job
from coin_games_gui.storage.long_call import long_call
from tests.helpers import run_python

QUITS_DURING_A_CALL = """
import time
from PySide6.QtCore import QCoreApplication, QTimer
from coin_games_gui.play.job import Job
from coin_games_gui.storage.long_call import long_call
application = QCoreApplication([])
Job(application).start(long_call(lambda: time.sleep(0.2)))
QTimer.singleShot(20, application.quit)
application.exec()
"""


@pytest.fixture
def job():
    yield Job(owner := QObject())
    owner.deleteLater()


def collecting(function, results):
    try:
        results.append((yield from long_call(function)))
    except ZeroDivisionError as error:
        results.append(type(error))


@pytest.mark.parametrize("finishes", [False, True])
def test_a_long_call_is_made_on_another_thread_and_its_error_comes_back(job, qtbot, finishes):
    results = []
    for function in (threading.get_ident, lambda: 1 / 0):
        job.start(collecting(function, results))
        job.finish() if finishes else qtbot.waitUntil(lambda: not job.running)
    assert results[0] != threading.get_ident() and results[1:] == [ZeroDivisionError]


def test_a_job_cancelled_during_a_call_never_goes_on_but_the_next_does(job, qtbot):
    begun, release, results = threading.Event(), threading.Event(), []
    job.start(collecting(lambda: (begun.set(), release.wait(10)), results))
    qtbot.waitUntil(begun.is_set)
    assert job.cancel()
    job.start(collecting(lambda: "next", results))
    release.set()
    qtbot.waitUntil(lambda: not job.running)
    assert results == ["next"]


def test_quitting_during_a_call_is_clean():
    ended = run_python("-c", QUITS_DURING_A_CALL)
    assert (ended.returncode, ended.stderr) == (0, "")


def test_garbage_is_never_collected_on_the_other_thread_and_is_afterwards(job, qtbot):
    threads = []

    class Litter:
        def __init__(self):
            self.cycle = self

        def __del__(self):
            threads.append(threading.get_ident())

    def drop_litter():
        for _ in range(20_000):
            Litter()

    job.start(collecting(drop_litter, []))
    qtbot.waitUntil(lambda: not job.running and gc.isenabled())
    gc.collect()
    assert threads == [threading.get_ident()] * 20_000
