import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox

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
