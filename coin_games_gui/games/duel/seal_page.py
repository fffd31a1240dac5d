"""Answers "Is it cheating?" with something that can be checked."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.ui.controls import Button, Text
from coin_games_gui.ui.layouts import STRETCH, card, column, holder, row, scrolling
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L, SPACE_M
from coin_games_gui.ui.words import tr


class Copyable(QWidget):
    def __init__(self, name: str, text: str) -> None:
        super().__init__()
        self.field = QLineEdit(text, readOnly=True)
        self.field.setCursorPosition(0)
        self.field.setAccessibleName(name)
        self.copy = Button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(text), "quiet")
        self.copy.setAccessibleDescription(name)
        self.setLayout(column(Text(name, "note"), row(self.field, self.copy), spacing=0))


class SealPage(Page):
    def __init__(self, model: DuelModel) -> None:
        super().__init__(tr("Is it cheating?"))
        model.thinking.finish()
        cards = []
        if opened := model.opened:
            honest = opened.seal.fingerprint == opened.promised
            parts: tuple[QWidget, ...] = (
                Text(tr("Verified") if honest else tr("The seal does not match"), "title"),
                Text(tr("Its last move was sealed before you chose, and has the same fingerprint now as then.")),
                Copyable(tr("The fingerprint of its last move"), opened.promised),
                Copyable(tr("What was sealed: its move, then a secret"), opened.seal.text),
                Copyable(tr("Check it yourself, on Linux or macOS"), f"printf {opened.seal.text} | shasum -a 256"),
            )
            cards.append(card(*parts, margin=SPACE_L))
        if model.fingerprint:
            how = tr(
                "Its next move is already fixed. A changed move would have a different fingerprint, "
                "so copy this one now and compare it after you play."
            )
            anew = tr("This seal is new: it was made when the match was picked up again.")
            parts = (
                Text(tr("Sealed"), "heading" if opened else "title"),
                Text(how),
                *([Text(anew, "muted")] if model.seal_is_new else []),
                Copyable(tr("The fingerprint of its next move (SHA-256)"), model.fingerprint),
            )
            cards.append(card(*parts, margin=SPACE_L))
        if not cards:
            cards.append(card(Text(tr("Nothing is sealed just now. The computer seals a move before each round."))))
        self.fill(scrolling(holder(column(*cards, STRETCH, spacing=SPACE_M)), self.accessibleName()))
