"""The page with the replay of one stored match."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from coin_games_gui.match.review_card import Review
from coin_games_gui.ui.controls.basic import Text
from coin_games_gui.ui.layouts import STRETCH, Part
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr


class ReviewPage(Page):
    def __init__(self, title: str, review: QWidget | None, *about: Part, beside_title: tuple[Part, ...] = ()) -> None:
        super().__init__(title)
        self.review = review
        if review:
            review.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            self.setAccessibleDescription(review.accessibleName())
            self.fill(*about, review, beside_title=beside_title)
        else:
            no_replay = Text(tr("There is no replay of this match."), "muted", centered=True)
            self.fill(*about, STRETCH, no_replay, STRETCH, beside_title=beside_title)

    def take_place_of(self, earlier: "ReviewPage") -> None:
        if isinstance(self.review, Review) and isinstance(earlier.review, Review):
            self.review.card.go_to(min(earlier.review.card.step, self.review.card.steps - 1))
