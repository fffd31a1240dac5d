"""About, and the licences."""

from pathlib import Path
from string import Template

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QLayout, QPlainTextEdit, QTextBrowser, QWidget

from coin_games_gui import __version__
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.ui.controls.basic import Button, Picker
from coin_games_gui.ui.layouts import STRETCH, Part, column, row, scale_spacing
from coin_games_gui.ui.style import Styler
from coin_games_gui.ui.theme import BASE_TEXT_PX, SMALLEST_WINDOW, SPACE_M, text_px
from coin_games_gui.ui.words import tr


class _Dialog(QDialog):
    """Never blocks the game, closes on Escape, and is deleted when closed."""

    def __init__(self, parent: QWidget, title: str, width_ems: int, height_ems: int) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(f"{title} – Coin Games")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.close_button = Button(tr("Close"), self.close)
        em, screen = text_px(parent), self.screen().availableSize()
        self.resize(min(width_ems * em, screen.width()), min(height_ems * em, screen.height() - 2 * em))
        self.setMinimumSize(self.size().boundedTo(QSize(*SMALLEST_WINDOW)) * 0.9)
        Styler(self, (width_ems * BASE_TEXT_PX, height_ems * BASE_TEXT_PX))

    def fill(self, *parts: Part, buttons: tuple[QWidget, ...] = ()) -> None:
        layout = column(*parts, row(*buttons, STRETCH, self.close_button), margin=SPACE_M)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        scale_spacing(self)

    def present(self) -> None:
        """Show in front, in place of any earlier window of the same kind."""
        parent = self.parentWidget()
        assert parent is not None
        for other in parent.findChildren(type(self)):
            if other is not self:
                other.close()
        self.show()
        self.activateWindow()


class AboutWindow(_Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About"), 44, 36)
        text = Template(resource_path("help/about.md").read_text(encoding="utf-8"))
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(tr("About"))
        self.browser.setOpenLinks(False)
        self.browser.document().setDocumentMargin(SPACE_M)
        self.fill(self.browser, buttons=(Button(tr("Licences…"), lambda: LicencesWindow(self).present()),))
        self.browser.ensurePolished()
        title, notices = text.substitute(version=__version__, qt_version=qVersion()).split("\n", 1)
        purpose = tr("Three games in which intuition about chance fails. Nothing you play leaves this computer.")
        translations = tr(
            "The translations are model-made, and no native speaker has checked them. To add or correct one, "
            "see docs/languages.md in the source. The notices below are in English."
        )
        self.browser.setMarkdown("\n\n".join((title, purpose, translations, notices)))
        # Qt's Markdown leaves no gap between paragraphs when the font is sized in pixels.
        spaced = QTextBlockFormat()
        spaced.setBottomMargin(text_px(self.browser) * 0.6)
        everything = QTextCursor(self.browser.document())
        everything.select(QTextCursor.SelectionType.Document)
        everything.mergeBlockFormat(spaced)


class LicencesWindow(_Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Licences"), 52, 38)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(tr("Licence text"))
        files = sorted(resource_path("licences").glob("*.txt"), key=lambda path: path.name.lower())
        self.picker = Picker(tr("Licence"), {path: path.stem for path in files}, self._show_licence)
        self.fill(row(self.picker, STRETCH), self.text)
        self._show_licence(self.picker.value)

    def _show_licence(self, path: Path) -> None:
        self.text.setPlainText(path.read_text(encoding="utf-8", errors="replace"))
