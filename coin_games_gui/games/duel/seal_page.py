"""Answers "Is it cheating?" with something that can be checked."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QWidget

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.model import DuelModel, OpenedSeal
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.drawing.art import Art
from coin_games_gui.ui.drawing.art_row import ArtRow
from coin_games_gui.ui.layouts import STRETCH, card, column, holder, row, scrolling
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_M
from coin_games_gui.ui.words import tr


class Copyable(QWidget):
    def __init__(self, name: str, text: str, shown: str = "") -> None:
        super().__init__()
        self.field = Text(shown or text)
        self.copy = Button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(text), "quiet")
        self.copy.setAccessibleDescription(name)
        line = row(self.field, self.copy)
        line.setStretch(0, 1)
        self.setLayout(column(Text(name, "note"), line, spacing=0))


def _fingerprint(name: str, digits: str) -> Copyable:
    """Shown in groups of eight digits, so that it wraps and is easy to compare."""
    return Copyable(name, digits, " ".join(digits[start : start + 8] for start in range(0, len(digits), 8)))


def _seal_card(picture: Art, verdict: str, sentence: str, *proof: QWidget) -> QWidget:
    words = (Text(verdict, "title", centered=True), Text(sentence, centered=True))
    # A fixed height, so that two cards line up.
    pictures = ArtRow([picture])
    pictures.height_ems = 6
    pictures.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return card(pictures, *words, *proof, STRETCH, margin=SPACE_M)


class SealPage(Page):
    def __init__(self, kit: DuelKit, model: DuelModel) -> None:
        super().__init__(tr("Is it cheating?"))
        model.thinking.finish()
        cards = row(spacing=SPACE_M)
        if model.opened:
            cards.addWidget(self._opened_card(kit, model.opened), 1)
        if model.fingerprint:
            sentence = tr("Its next move is already fixed. Any change would change this fingerprint.")
            if model.seal_is_new:
                sentence = tr("Its next move is already fixed. This seal is new: it was made when you came back.")
            proof = _fingerprint(tr("The fingerprint of its next move (SHA-256)"), model.fingerprint)
            cards.addWidget(_seal_card("card-back", tr("Sealed"), sentence, proof), 1)
        if not cards.count():
            cards.addWidget(card(Text(tr("Nothing is sealed just now. The computer seals a move before each round."))))
        layout = column(STRETCH, cards, STRETCH)
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        self.fill(scrolling(holder(layout), self.accessibleName()))

    def _opened_card(self, kit: DuelKit, opened: OpenedSeal) -> QWidget:
        inside = Copyable(tr("What was sealed: its move, then a secret"), opened.seal.text)
        command = Copyable(
            tr("A command that checks it, on Linux or macOS"), f"printf {opened.seal.text} | shasum -a 256"
        )
        details = holder(column(inside, command))
        self.show_details = Button(tr("Check it yourself"), details.show, "quiet")
        self.show_details.clicked.connect(self.show_details.hide)
        details.hide()
        return _seal_card(
            kit.art[opened.seal.move],
            tr("Verified") if opened.seal.fingerprint == opened.promised else tr("The seal does not match"),
            tr("Its last move was sealed before you chose. Its fingerprint has not changed."),
            _fingerprint(tr("The fingerprint of its last move"), opened.promised),
            self.show_details,
            details,
        )
