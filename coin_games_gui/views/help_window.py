"""How to play, and About."""

from string import Template

from PySide6.QtCore import qVersion
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QWidget

from coin_games_gui import __version__
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.views.theme import SPACE_M
from coin_games_gui.views.widgets.dialog import Dialog


class HelpWindow(Dialog):
    def __init__(self, parent: QWidget, title: str, page: str) -> None:
        super().__init__(parent, title, 44, 36)
        text = Template(resource_path(f"help/{page}.md").read_text(encoding="utf-8"))
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(title)
        self.browser.setOpenLinks(False)
        self.browser.document().setDocumentMargin(SPACE_M)
        self.fill(self.browser)
        self.browser.ensurePolished()
        self.browser.setMarkdown(text.substitute(version=__version__, qt_version=qVersion()))
        # Qt's Markdown leaves no gap between paragraphs when the font is sized in pixels.
        spaced = QTextBlockFormat()
        spaced.setBottomMargin(self.browser.fontInfo().pixelSize() * 0.6)
        everything = QTextCursor(self.browser.document())
        everything.select(QTextCursor.SelectionType.Document)
        everything.mergeBlockFormat(spaced)
