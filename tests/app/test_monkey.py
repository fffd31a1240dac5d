"""The long run: MONKEY_STEPS=20000 TEST_PLATFORM=xcb python3 tasks.py test -k monkey"""

import os
from random import Random

import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox

from coin_games_gui.ui import saving
from tests.app.monkey import Monkey
from tests.helpers import RecordedRandomness


class NoBrowser(QObject):
    @Slot(QUrl)
    def ignore(self, url):
        pass


@pytest.fixture
def no_waiting_dialogs(monkeypatch, tmp_path):
    """Answers whatever would wait for a person, and keeps links from opening."""
    (tmp_path / "class.csv").write_text("Ann,HTTHHTHTTTHHTHTHHTTH")
    monkeypatch.setattr(saving, "ask_where_to_save", lambda _, name: tmp_path / name)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: (str(tmp_path / "class.csv"), ""))
    for kind in (QDialog, QMessageBox):
        monkeypatch.setattr(kind, "exec", lambda _: 0)
    browser, schemes = NoBrowser(), ("http", "https", "file", "mailto")
    for scheme in schemes:
        QDesktopServices.setUrlHandler(scheme, browser, "ignore")
    yield
    for scheme in schemes:
        QDesktopServices.unsetUrlHandler(scheme)


# Offscreen, Qt cannot grab the keyboard for a menu.
@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_random_input_breaks_nothing(open_window, no_waiting_dialogs):
    seed = int(os.environ.get("MONKEY_SEED", "1"))
    randomness = RecordedRandomness(Random(seed))
    monkey = Monkey(lambda: open_window(randomness=randomness), seed)
    monkey.run(int(os.environ.get("MONKEY_STEPS", "600")))
    while popup := QApplication.activePopupWidget():
        popup.close()
    print(*sorted(monkey.used.items()), sep="\n")
    assert monkey.window.context.sitting.store.read(lambda history: history.games()) is not None
    assert all(monkey.used["tab", tab.title] for tab in monkey.window.offered)
