"""How to play: a few illustrated lines."""

from coin_games_gui.match.spec import GameSpec
from coin_games_gui.ui.controls.basic import Text
from coin_games_gui.ui.drawing.art_row import ArtRow
from coin_games_gui.ui.layouts import STRETCH, card, column, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L, SPACE_M
from coin_games_gui.ui.words import tr


class RulesPage(Page):
    def __init__(self, spec: GameSpec) -> None:
        super().__init__(tr("How to play {game}", game=spec.title()))
        cards = row(spacing=SPACE_M)
        for rule in spec.rules():
            words = Text(rule.text, "lead", centered=True)
            rule_card = card(ArtRow(rule.pictures), words, margin=SPACE_L)
            cards.addWidget(rule_card, 1)
        body = column(STRETCH, cards, Text(spec.keys(), "muted", centered=True), STRETCH, spacing=SPACE_L)
        body.setStretch(1, 5)
        self.fill(body)
