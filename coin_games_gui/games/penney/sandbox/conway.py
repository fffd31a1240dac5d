"""Conway's calculation, a step at a time, and why it works."""

from collections.abc import Callable, Iterator
from functools import partial

from coin_games_gui.games.penney.sandbox.conway_picture import ConwayPicture, amount, sum_box
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.view import View, chance_cells, pairing_sentence
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.penney.race import Overlap, conway_overlaps
from coin_games_gui.storage.spreadsheet import Cell, fraction_header
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.keys import ENTER, arrow_keys
from coin_games_gui.ui.layouts import STRETCH, card, scrolling
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L, SPACE_XS
from coin_games_gui.ui.words import coin_letters, tr


class WhyPage(Page):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(tr("Why does it work?"))
        facts = dict(zip(("first", "second"), map(coin_letters, model.pair), strict=True))
        facts |= {"heads": amount(model.odds.worth(HEADS)), "tails": amount(model.odds.worth(TAILS))}
        reasons = {
            tr("Two teams make fair bets"): tr(
                "Before every toss, one new gambler bets 1 coin on {first} and another on {second}. They stake all "
                "they have on each letter in turn. A right call of heads multiplies it by {heads}, and of tails "
                "by {tails}.",
                **facts,
            ),
            tr("The overlaps are the winners"): tr(
                "When the race ends, a gambler has money only if the end of the winning pattern is the start of their "
                "own. Each sum is what one team holds when the upper pattern wins."
            ),
            tr("A bigger win must come less often"): tr(
                "Both teams paid the same and every bet was fair, so on average neither is ahead. So the team "
                "that wins by more must win less often."
            ),
        }
        if model.chance is not None:
            waits = [amount(model.odds.leading_number(pattern, pattern)) for pattern in model.pair]
            reasons[tr("One more thing")] = tr(
                "A pattern’s sum with itself is how many tosses it takes on average: {wait} for {first}, and "
                "{other_wait} for {second}.",
                wait=waits[0],
                other_wait=waits[1],
                **facts,
            )
        parts = [
            part for title, words in reasons.items() for part in (Text(title, "headline"), Text(words, "lead"), STRETCH)
        ]
        self.fill(scrolling(card(STRETCH, *parts, margin=SPACE_L, spacing=SPACE_XS), self.title.text()))


class ConwayView(View[ConwayPicture]):
    def __init__(self, model: SandboxModel, settings: Settings, open_page: Callable[[Page], object]) -> None:
        super().__init__(model, tr("Conway’s sums"), ConwayPicture(model, settings))
        self.sums = [Hotspot("", partial(self._go_to_sum, which)) for which in range(4)]
        for which, spot in enumerate(self.sums):
            self.picture.place(spot, sum_box(which))
        self.why = Button(tr("Why?"), lambda: open_page(WhyPage(model)), "quiet")
        self.backward = Button(tr("‹ Slide back"), lambda: self._go_to(self.picture.step - 1))
        self.forward = Button("", self._go_on, "primary", [ENTER])
        self.keys = arrow_keys(lambda by: self._go_to(self.picture.step + by))
        self.picture.dragged.connect(self._go_to)
        self.fill(self.why, self.backward, self.forward)

    def refresh(self) -> None:
        picture, overlaps = self.picture, conway_overlaps(self.model.odds, self.model.pair)
        if overlaps != picture.overlaps:
            picture.overlaps, picture.step = overlaps, 0
        for which, spot in enumerate(self.sums):
            first, total = overlaps[which * self.model.options.length], picture.total(which)
            facts = self._patterns(first)
            if total is None:
                spot.set_name(tr("Slide {bottom} along {top}", **facts))
            else:
                spot.set_name(tr("Sliding {bottom} along {top} scores {total}", total=amount(total), **facts))
        self.backward.setVisible(picture.step > 0)
        self.forward.set_label(tr("Start again") if picture.finished else tr("Slide ›"))
        self.caption.setText(self._result_caption() if picture.finished else self._step_caption())
        picture.describe(self.caption.text())

    def numbers(self) -> Iterator[list[Cell]]:
        pair = self.model.pair
        yield ["top", "bottom", "shift", *fraction_header("score")]
        for top, bottom, shift, score in self.picture.overlaps:
            yield [pair[top], pair[bottom], shift, *chance_cells(None if self.hidden else score)]

    def _patterns(self, slide: Overlap) -> dict[str, str]:
        top, bottom = self.model.pair[slide.top_seat], self.model.pair[slide.bottom_seat]
        ending, beginning = top[slide.shift :], bottom[: len(bottom) - slide.shift]
        named = {"top": top, "bottom": bottom, "ending": ending, "beginning": beginning}
        return {name: coin_letters(sides) for name, sides in named.items()}

    def _step_caption(self) -> str:
        slide, facts = self.picture.overlap, self._patterns(self.picture.overlap)
        if self.hidden:
            return tr("{top} ends in {ending}, and {bottom} starts with {beginning}. What does that score?", **facts)
        if not slide.score:
            return tr("{ending} and {beginning} do not fit, so this scores nothing.", **facts)
        facts["score"] = amount(slide.score)
        if not self.picture.step:
            return tr(
                "To find the odds, slide one pattern along another and score the coins that match. "
                "Tossing {ending} is a 1 in {score} chance, so it scores {score}.",
                **facts,
            )
        return tr("The coins match. Tossing {ending} is a 1 in {score} chance, so it scores {score}.", **facts)

    def _result_caption(self) -> str:
        own, other = self.picture.difference(0), self.picture.difference(1)
        if own is None or other is None:
            return pairing_sentence(self.model)
        facts = {"pattern": coin_letters(self.model.pair[0]), "own": amount(own), "other": amount(other)}
        return tr(
            "That leaves {own} against {pattern}, and {other} against {rival}. "
            "So on average {pattern} wins {other} games for every {own} that it loses.",
            rival=coin_letters(self.model.pair[1]),
            **facts,
        )

    def _go_on(self) -> None:
        self._go_to(0 if self.picture.finished else self.picture.step + 1)

    def _go_to_sum(self, which: int) -> None:
        self._go_to(which * self.model.options.length)

    def _go_to(self, step: int) -> None:
        if 0 <= step <= len(self.picture.overlaps):
            self.picture.go_to(step)
            self.refresh()
            self.say_caption()
