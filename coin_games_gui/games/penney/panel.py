"""The odds of the game being played, and of the run of games so far."""

from collections.abc import Callable, Iterator
from math import ceil

from coin_games_gui.games.penney.commentary import chance_in_words
from coin_games_gui.games.penney.model import PenneyModel, Phase
from coin_games_gui.rules.coin import FAIR
from coin_games_gui.rules.luck import expected_wins, range_of_wins
from coin_games_gui.rules.penney_strategy import best_opening
from coin_games_gui.rules.wording import count_of
from coin_games_gui.storage.spreadsheet import Cell, fraction_cells, fraction_header
from coin_games_gui.ui.chart import Chart, Line, Plot
from coin_games_gui.ui.controls import Button, Text, announce
from coin_games_gui.ui.game_tab import SidePanel
from coin_games_gui.ui.layouts import STRETCH, Flow, column, holder
from coin_games_gui.ui.saving import SaveBar
from coin_games_gui.ui.theme import SPACE_S

_MOST_POINTS = 150


class PenneyPanel(SidePanel):
    def __init__(self, model: PenneyModel, names: Callable[[], tuple[str, str]], explore: Callable[[], object]) -> None:
        super().__init__()
        self._model, self._names = model, names
        self._hinted: tuple[object, ...] = ()
        self._record_of: tuple[object, ...] = ()
        self.odds, self.hint, self.record = Text(), Text(), Text()
        self.hint_button = Button("Give me a hint", self._give_hint)
        self.explore = Button("Explore…", explore)
        self.chart = Chart(height_ems=11)
        self.saving = SaveBar("chance-by-toss", self._numbers, self.chart)
        self.live = holder(column(self.chart, self.saving, spacing=0))
        parts = (
            Text("The odds", "heading"),
            self.odds,
            self.live,
            self.hint,
            Flow(self.hint_button, self.explore),
        )
        self.setLayout(column(*parts, Text("Luck or edge?", "heading"), self.record, STRETCH, margin=SPACE_S))

    def refresh(self) -> None:
        choosing = self._model.phase is Phase.CHOOSING
        if self._hinted != self._choice_at_hand():
            self._hinted = ()
        self.hint.setVisible(bool(self._hinted))
        self.hint_button.setVisible(choosing)
        self.live.setVisible(not choosing)
        if choosing:
            self.odds.setText(self._who_has_the_edge())
        else:
            self._show_race()
        if self._record_of != (record_of := (self._model.score, self._model.options)):
            self._record_of = record_of
            self.record.setText(self._record())

    def _who_has_the_edge(self) -> str:
        if best_opening(self._model.odds)[1] < FAIR:
            return "Every sequence is beaten by another, so whoever chooses second has the edge."
        return "With this length and coin, choosing second gives no edge: there is an opening that nothing beats."

    def _show_race(self) -> None:
        model, names, tosses = self._model, self._names(), len(self._model.tosses)
        (first, second), now = model.sequences, model.chance_after(tosses)
        lines = [
            f"The chance of {first} against {second} is {chance_in_words(model.chance_after(0))}.",
            f"A game takes {float(model.expected_tosses):,.1f} tosses on average.",
        ]
        current = f"Now: {first} {chance_in_words(now)}, {second} {chance_in_words(1 - now)}."
        self.odds.setText(" ".join(lines) + (f"\n{current}" if tosses and model.racing else ""))
        numbers = [*range(0, tosses, ceil((tosses + 1) / _MOST_POINTS)), tosses]
        chances = [(number, float(model.chance_after(number))) for number in numbers]
        theirs = [(number, 1 - chance) for number, chance in chances]
        plot = Plot(
            "chance of winning after each toss",
            (0, max(tosses, 5)),
            [Line(names[0], chances), Line(names[1], theirs, 1)],
        )
        self.chart.show_plot(plot, f"Chart of each side's chance after every toss. {current}")

    def _numbers(self) -> Iterator[list[Cell]]:
        # Copied, since the game may move on while a long file is being written.
        odds, (first, second), tosses = self._model.odds, self._model.sequences, self._model.tosses
        yield ["toss", "landed", *fraction_header(first), *fraction_header(second)]
        for number in range(len(tosses) + 1):
            latest = tosses[max(0, number - odds.length) : number]
            chance = odds.chance(first, second, latest)
            yield [number, latest[-1:], *fraction_cells(chance), *fraction_cells(1 - chance)]

    def _record(self) -> str:
        model = self._model
        if not model.score.played:
            return "After a game or two, this compares the wins with what the odds predict."
        low, high = range_of_wins(model.games_at_chance)
        verdict = "within" if low <= model.score.wins <= high else "outside"
        return (
            f"{self._names()[0]} won {model.score.wins:,} of {count_of(model.score.played, 'game')}. "
            f"With the sequences played, the number to expect is {expected_wins(model.games_at_chance):,.1f}. "
            f"Luck allows {low:,} to {high:,} (95 runs in 100), and this is {verdict} that."
        )

    def _choice_at_hand(self) -> tuple[object, ...]:
        model = self._model
        return model.phase, model.options, model.chooser, model.sequences[1 - model.chooser]

    def _give_hint(self) -> None:
        model = self._model
        if model.chooser == model.opener:
            opening, chance = best_opening(model.odds)
            hint = f"Try {opening}: none does better. Against the best reply its chance is {chance_in_words(chance)}."
        else:
            opening = model.sequences[model.opener]
            reply = model.odds.best_reply(opening)
            chance = model.odds.chance(reply, opening)
            verdict = "the best reply" if chance > FAIR else "no reply has the edge here, but none does better"
            hint = f"Try {reply}: {verdict}. Against {opening} its chance is {chance_in_words(chance)}."
        self._hinted = self._choice_at_hand()
        self.hint.show_if_any(hint)
        announce(self.hint, hint)
