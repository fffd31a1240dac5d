import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox

from coin_games_gui.app.desktop import Desktop
from coin_games_gui.app.language import use_language
from coin_games_gui.storage.records import Player
from coin_games_gui.ui.controls import saving_files


class NoBrowser(QObject):
    @Slot(QUrl)
    def ignore(self, url):
        pass


@pytest.fixture
def no_waiting_dialogs(monkeypatch, tmp_path):
    """Answers whatever would wait for a person, and keeps links from opening."""
    (tmp_path / "class.csv").write_text("Ann,HTTHHTHTTTHHTHTHHTTH")
    monkeypatch.setattr(saving_files, "ask_where_to_save", lambda _, name: tmp_path / name)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_, **__: ([str(tmp_path / "class.csv")], ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: (str(tmp_path / "class.csv"), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_, **__: str(tmp_path))
    for kind in (QDialog, QMessageBox):
        monkeypatch.setattr(kind, "exec", lambda _: 0)
    browser, schemes = NoBrowser(), ("http", "https", "file", "mailto")
    for scheme in schemes:
        QDesktopServices.setUrlHandler(scheme, browser, "ignore")
    yield
    for scheme in schemes:
        QDesktopServices.unsetUrlHandler(scheme)


@pytest.fixture
def app(qtbot, files, cues):
    """The desktop, which outlives its window when the language changes. It opens on the Classroom."""
    desktop = Desktop(files, None, "classroom")
    desktop.window.context.settings.set_animations(False)
    desktop.window.context.store.roster.save(Player("ann", "Ann"))
    with qtbot.waitActive(desktop.window):
        desktop.window.activateWindow()
    yield desktop
    desktop.window.quitting.quit_unasked()
    desktop.window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    use_language("en")
