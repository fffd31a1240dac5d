"""Sequences that the app makes, each named as simulated."""

from collections.abc import Callable
from random import Random
from statistics import mode

from coin_games_gui.classroom.lessons.fake_or_real.model import VotingClass
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.rules.fake_or_real import simulated_coin, simulated_faker
from coin_games_gui.ui.controls.basic import Picker, Text
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.drawing.art_row import ArtRow
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L
from coin_games_gui.ui.words import tr

_USUAL_LENGTH, _SAMPLE_SIZE = 100, 12


def sample_entries(rng: Random) -> list[TossSequence]:
    truths = [place % 2 == 0 for place in range(_SAMPLE_SIZE)]
    rng.shuffle(truths)
    return [
        TossSequence(
            tr("Simulated sequence {number}", number=number),
            (simulated_coin if real else simulated_faker)(rng, _USUAL_LENGTH),
            real,
        )
        for number, real in enumerate(truths, 1)
    ]


class CoinsPage(Page):
    def __init__(self, classroom: VotingClass, accept: Callable[[list[TossSequence]], object]) -> None:
        super().__init__(tr("Simulated coins"))
        self._classroom, self._accept = classroom, accept
        usual = mode([len(each.tosses) for each in classroom.entries] or [_USUAL_LENGTH])
        counts = {count: tr("{n} coins", "", count) for count in (*range(1, 11), 12, 15, 20, 25, 30, 50, 100)}
        lengths = {length: tr("{n} tosses each", "", length) for length in sorted({20, 50, 100, 200, usual})}
        self.count = Picker(tr("How many coins"), counts, lambda _: None)
        self.length = Picker(tr("How many tosses"), lengths, lambda _: None)
        self.count.show_value(5)
        self.length.show_value(usual)
        self.fill(
            ArtRow(["heads", "tails", "tails", "heads"]),
            Text(tr("The computer tosses fair coins, and mixes them in with the class."), "lead", centered=True),
            row(STRETCH, self.count, self.length, STRETCH, margin=SPACE_L),
            row(STRETCH, BigButton(tr("Add to the class"), self._add, ENTER, primary=True), STRETCH),
        )

    def _add(self) -> None:
        first, rng = len(self._classroom.members) + 1, self._classroom.rng
        coins = [
            TossSequence(tr("Simulated coin {number}", number=number), simulated_coin(rng, self.length.value), True)
            for number in range(first, first + self.count.value)
        ]
        self.close_page()
        self._accept(coins)
