"""The kinds of data that have files of their own, against each mishap."""

import os
from contextlib import contextmanager
from random import Random

import pytest
from PySide6.QtCore import QCoreApplication, QLockFile

from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.saving.unsaved import DataKind
from tests.classroom.teaching import sequences_in, take
from tests.drivers import Driver
from tests.helpers import visible_text
from tests.storage.mishaps import DISK_FULL, Mishaps, full_disk, unsaved


@contextmanager
def swapped(path, put_in_its_place, take_away):
    """Permissions would not stop an administrator from reading."""
    aside = path.rename(path.with_name("aside"))
    put_in_its_place()
    yield
    take_away()
    aside.rename(path)


class ClassMishaps(Mishaps):
    kind = DataKind.CLASSES

    def folder(self, copy):
        folder = ClassFolder(self.files.history.with_name("classes"), unsaved(copy))
        folder.read()
        return folder

    def unreadable(self):
        path = self.files.history.with_name("classes")
        return swapped(path, path.touch, path.unlink)

    def test_it_waits_out_a_lock(self):
        adder = self.begin(copy := self.start())
        self.add(adder, 1)
        (stored,) = self.folder(copy).classes
        lock = QLockFile(f"{stored.path}.lock")
        assert lock.tryLock(0)
        self.add(adder, 1)
        assert [each.kind for each in unsaved(copy).waiting] == [self.kind]
        lock.unlock()
        assert self.after_restart() == 2 and len(self.folder(copy).classes) == 1


class TestClasses(ClassMishaps):
    def begin(self, copy):
        folder = self.folder(copy)
        run = LessonRun("fake-or-real", OpenClass(folder, folder.latest("7b"), Random(0)))
        return lambda number: take(run, [(f"Desk {number}", {"tosses": "HT"})])

    def count(self, copy):
        return len({sequence for each in self.folder(copy).classes for sequence in sequences_in(each.content)})

    def test_tosses_typed_on_a_full_disk_outlast_a_change_of_language(self, desktop):
        desktop.window.open_tab("classroom")
        desktop.window.tab.home.press("1")
        Driver(desktop.window).click("Type a sheet")
        with full_disk():
            for key in (*"HHTT", "Enter", "Enter"):
                desktop.window.tab.top.press(key)
            (first := desktop.window).language_chosen.emit()
            QCoreApplication.processEvents()
            assert desktop.window is not first
            assert sequences_in(desktop.window.tab.home.room.content) == [TossSequence("", "HHTT")]
        assert desktop.window.close()
        (stored,) = self.folder(self.start()).classes
        assert sequences_in(stored.content) == [TossSequence("", "HHTT")]


class TestClassResults(ClassMishaps):
    def begin(self, copy):
        folder = self.folder(copy)
        run = LessonRun("unusual", OpenClass(folder, folder.latest("7b"), Random(0)))
        return lambda number: take(run, [(f"Desk {number}", {"run": 5})])

    def count(self, copy):
        return len({name for each in self.folder(copy).classes for name, _ in each.content.work_in("unusual")})


class TestSettings(Mishaps):
    kind = DataKind.SETTINGS

    def begin(self, copy):
        return lambda number: copy.settings.set_text(f"key{number}", "set")

    def count(self, copy):
        return sum(copy.settings.text(f"key{number}") == "set" for number in range(self.added + 1))

    def unreadable(self):
        path = self.files.settings
        return swapped(path, path.mkdir, path.rmdir)

    @pytest.mark.skipif(hasattr(os, "getuid") and os.getuid() == 0, reason="nothing is read-only to root")
    def test_a_read_only_file_says_so(self):
        self.store_some(1)
        self.files.settings.chmod(0o444)
        self.add(self.begin(copy := self.start()), 1)
        assert [(each.kind, each.cause) for each in unsaved(copy).waiting] == [(self.kind, "Permission denied")]
        self.files.settings.chmod(0o644)
        assert self.after_restart() == 2

    def test_quitting_does_not_ask_about_the_window_or_the_last_tab(self, desktop):
        with full_disk():
            desktop.window.resize(800, 500)
            desktop.window.open_tab("rps")
            assert DISK_FULL in visible_text(desktop.window)
            assert desktop.window.close()

    def test_quitting_does_not_ask_about_a_file_that_was_only_to_be_read(self):
        self.store_some(1)
        with self.unreadable():
            store = self.start().store
            assert store.unsaved.waiting and not store.lost_by_quitting()
