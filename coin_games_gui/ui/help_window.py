"""How to play, About, and the licences."""

from pathlib import Path
from string import Template

from PySide6.QtCore import qVersion
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextBrowser, QWidget

from coin_games_gui import __version__
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.ui.controls import Button, Picker
from coin_games_gui.ui.dialog import Dialog
from coin_games_gui.ui.layouts import STRETCH, row
from coin_games_gui.ui.theme import SPACE_M, text_px


class HelpWindow(Dialog):
    def __init__(self, parent: QWidget, title: str, page: str) -> None:
        super().__init__(parent, title, 44, 36)
        text = Template(resource_path(f"help/{page}.md").read_text(encoding="utf-8"))
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(title)
        self.browser.setOpenLinks(False)
        self.browser.document().setDocumentMargin(SPACE_M)
        licences = (Button("Licences…", lambda: LicencesWindow(self).present()),) if page == "about" else ()
        self.fill(self.browser, buttons=licences)
        self.browser.ensurePolished()
        self.browser.setMarkdown(text.substitute(version=__version__, qt_version=qVersion()))
        # Qt's Markdown leaves no gap between paragraphs when the font is sized in pixels.
        spaced = QTextBlockFormat()
        spaced.setBottomMargin(text_px(self.browser) * 0.6)
        everything = QTextCursor(self.browser.document())
        everything.select(QTextCursor.SelectionType.Document)
        everything.mergeBlockFormat(spaced)


class LicencesWindow(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Licences", 52, 38)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("Licence text")
        files = sorted(resource_path("licences").glob("*.txt"), key=lambda path: path.name.lower())
        self.picker = Picker("Licence", {path: path.stem for path in files}, self._show_licence)
        self.fill(row(self.picker, STRETCH), self.text)
        self._show_licence(self.picker.value)

    def _show_licence(self, path: Path) -> None:
        self.text.setPlainText(path.read_text(encoding="utf-8", errors="replace"))
