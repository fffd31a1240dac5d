"""The three rules for all that is stored, as tests that any kind of data inherits.

A kind is a subclass of `Mishaps`, or of `HistoryMishaps` if it lives in the history, whose name starts with Test.
"""

import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from coin_games_gui.app.desktop import Desktop, build_context
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.storage.notices import Trouble
from coin_games_gui.ui.controls.confirm import Confirmation
from tests.helpers import all_text, click, visible_text

DISK_FULL = "The disk is full. Free some space, and everything will be saved."


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def locked(path, even_to_readers=False):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript(f"PRAGMA locking_mode = {'EXCLUSIVE' if even_to_readers else 'NORMAL'}; BEGIN EXCLUSIVE")
        yield


def unsaved(copy):
    return copy.store.unsaved


def shut(copy):
    copy.store.close()


class Mishaps:
    """A `copy` is the Context of a running app. `kind` is the DataKind that it waits as."""

    kind = None

    def begin(self, copy):
        """Open the data as a screen would. Returns a function that adds one thing, given its number."""
        raise NotImplementedError

    def count(self, copy):
        """How many things the copy finds."""
        raise NotImplementedError

    def unreadable(self):
        """A context manager in which what is stored cannot be read."""
        raise NotImplementedError

    @pytest.fixture(autouse=True)
    def _copies(self, qapp, files, cues, monkeypatch):
        monkeypatch.setattr("coin_games_gui.saving.history_file._SECONDS_TO_WAIT_AT_START", 0)
        self.files, self.copies, self.notices, self.added = files, [], [], 0
        yield
        for copy in self.copies:
            shut(copy)

    def start(self):
        self.copies.append(copy := build_context(self.files, Randomness()))
        copy.store.notice.connect(self.notices.append)
        copy.store.open()
        return copy

    def add(self, adder, things):
        for _ in range(things):
            self.added += 1
            adder(self.added)

    def after_restart(self):
        QCoreApplication.processEvents()
        for copy in self.copies:
            shut(copy)
        return self.count(self.start())

    def store_some(self, things):
        self.add(self.begin(copy := self.start()), things)
        shut(copy)

    @pytest.fixture
    def desktop(self, _copies):
        desktop = Desktop(self.files, None, "mind-reader")
        self.copies.append(desktop.window.context)
        yield desktop
        desktop.window.hand_over()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def test_it_waits_out_a_full_disk(self):
        adder = self.begin(copy := self.start())
        self.add(adder, 3)
        with full_disk():
            self.add(adder, 8)
            assert not unsaved(copy).retry() and self.kind in [each.kind for each in unsaved(copy).waiting]
        assert unsaved(copy).timer.isActive()
        unsaved(copy).timer.timeout.emit()
        assert not unsaved(copy).waiting and not unsaved(copy).timer.isActive()
        self.add(adder, 2)
        assert self.after_restart() == 13

    @pytest.mark.parametrize("drops", [False, True])
    def test_quitting_tries_again_and_asks_before_dropping_it(self, desktop, drops):
        window = desktop.window
        adder = self.begin(window.context)
        self.add(adder, 2)
        with full_disk():
            self.add(adder, 4)
            assert not window.close()
            question = window.findChild(Confirmation)
            assert visible_text(question).splitlines() == ["Quit without saving?", DISK_FULL]
            click(question.answers[0] if drops else question.keep)
            assert window.isVisible() is not drops
        assert drops or window.close()
        assert self.after_restart() == (2 if drops else 6)

    @pytest.mark.parametrize("stays", [False, True])
    def test_the_question_gives_way_to_quitting_once_it_is_saved(self, desktop, stays):
        window = desktop.window
        adder = self.begin(window.context)
        with full_disk():
            self.add(adder, 4)
            assert not window.close()
            if stays:
                click(window.findChild(Confirmation).keep)
        unsaved(window.context).timer.timeout.emit()
        QCoreApplication.processEvents()
        assert window.isVisible() is stays and self.after_restart() == 4

    def test_it_and_its_warning_outlast_other_notices_and_the_window(self, desktop):
        adder = self.begin(desktop.window.context)
        self.add(adder, 2)
        with full_disk():
            self.add(adder, 4)
            (first := desktop.window).language_chosen.emit()
            QCoreApplication.processEvents()
            for number in range(4):
                desktop.window.notify(f"Notice {number}")
            shown = all_text(desktop.window)
            assert desktop.window is not first and "Not saved yet" in shown and shown.count(DISK_FULL) == 1
        assert unsaved(desktop.window.context).retry() and "saved" not in all_text(desktop.window)
        assert self.after_restart() == 6

    def test_what_could_not_be_read_is_not_written_over(self):
        self.store_some(5)
        with self.unreadable():
            adder = self.begin(copy := self.start())
            self.add(adder, 1)
        assert unsaved(copy).retry()
        self.add(adder, 1)
        assert self.after_restart() == self.merged(5, 2)

    def test_two_copies_keep_each_others_work(self):
        self.store_some(1)
        first, second = self.begin(self.start()), self.begin(self.start())
        self.add(first, 7)
        self.add(second, 3)
        assert self.after_restart() == 1 + self.merged(7, 3)

    def merged(self, some, others):
        return some + others


class HistoryMishaps(Mishaps):
    def unreadable(self):
        return locked(self.files.history, even_to_readers=True)

    def troubles(self):
        return [notice.trouble for notice in self.notices]

    def test_it_waits_out_a_lock(self):
        adder = self.begin(copy := self.start())
        with locked(self.files.history):
            self.add(adder, 3)
            assert [each.kind for each in unsaved(copy).waiting] == [self.kind]
        assert self.after_restart() == 3

    def test_a_newer_history_is_left_alone(self):
        self.store_some(2)
        with closing(sqlite3.connect(self.files.history)) as newer:
            newer.execute("PRAGMA user_version = 99")
        before = self.files.history.read_bytes()
        self.add(self.begin(copy := self.start()), 1)
        assert [each.kind for each in unsaved(copy).waiting] == [self.kind]
        shut(copy)
        assert self.files.history.read_bytes() == before and self.troubles() == [Trouble.NEWER]

    @pytest.mark.skipif("sys.platform == 'win32'", reason="an open file cannot be moved")
    @pytest.mark.parametrize("carries_on", [False, True])
    def test_a_history_that_is_renamed_takes_it_along(self, carries_on):
        adder = self.begin(copy := self.start())
        self.add(adder, 4)
        renamed = self.files.history.rename(self.files.history.with_name("renamed"))
        if carries_on:
            self.add(adder, 1)
            assert not unsaved(copy).waiting and self.troubles() == [Trouble.TAKEN_AWAY]
            assert self.after_restart() >= 1
        shut(self.copies[-1])
        renamed.replace(self.files.history)
        assert self.after_restart() == 4

    @pytest.mark.skipif("sys.platform == 'win32'", reason="an open file cannot be replaced")
    def test_a_backup_that_is_moved_in_is_kept(self):
        self.store_some(5)
        backup = self.files.history.rename(self.files.history.with_name("backup"))
        shutil.rmtree(self.files.history.with_name("running"), ignore_errors=True)
        adder, bystander = self.begin(self.start()), self.start()
        self.add(adder, 1)
        backup.replace(self.files.history)
        self.add(adder, 1)
        assert self.count(bystander) >= 5 and self.troubles() == [Trouble.TAKEN_AWAY] * 2
        assert self.after_restart() >= self.merged(5, 1) and not list(backup.parent.glob("*damaged*"))
