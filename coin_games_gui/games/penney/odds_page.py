"""The page "What are the odds?": the chances in the current game, and the wins expected in the match so far."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import ceil

from PySide6.QtWidgets import QLineEdit

from coin_games_gui.games.penney.commentary import chance_in_words, luck_or_edge
from coin_games_gui.games.penney.model import PenneyModel
from coin_games_gui.games.penney.odds_bar import OddsBar
from coin_games_gui.games.penney.position import PenneyPosition, Phase
from coin_games_gui.rules.coin import FAIR
from coin_games_gui.rules.penney.options import MOST_TOSSES_IN_A_GAME
from coin_games_gui.rules.penney.strategy import best_opening
from coin_games_gui.storage.spreadsheet import Cell, fraction_cells, fraction_header
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.drawing.characters import Character, Mood, Portrait
from coin_games_gui.ui.drawing.chart import Chart, Line, Plot
from coin_games_gui.ui.layouts import STRETCH, card, column, holder, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L
from coin_games_gui.ui.words import coin_letters, number, tr

_MOST_POINTS = 150


def _odds_sentence(pattern: str, rival: str, chance: Fraction, under_way: bool) -> str:
    if chance in (0, 1):
        return tr("After these tosses, {pattern} can no longer win.", pattern=rival if chance else pattern)
    facts = {"pattern": pattern, "rival": rival, "chance": chance_in_words(chance)}
    if under_way:
        return tr("After these tosses, the chance that {pattern} wins is {chance}.", **facts)
    return tr("The chance that {pattern} comes before {rival} is {chance}.", **facts)


def hint_for(position: PenneyPosition) -> str:
    if position.chooser == position.opener:
        opening, chance = best_opening(position.odds)
        facts = {"pattern": coin_letters(opening), "chance": chance_in_words(chance)}
        return tr("Try {pattern}: none does better. Against the best reply its chance is {chance}.", **facts)
    opening = position.patterns[position.opener]
    reply = position.odds.best_reply(opening)
    chance = position.odds.chance(reply, opening)
    facts = {"pattern": coin_letters(reply), "rival": coin_letters(opening), "chance": chance_in_words(chance)}
    return tr("Try {pattern}: none does better. Against {rival} its chance is {chance}.", **facts)


class OddsPage(Page):
    def __init__(
        self, model: PenneyModel, names: tuple[str, str], host: Character, explore: Callable[[], object]
    ) -> None:
        super().__init__(tr("What are the odds?"))
        self._model, self._names = model, names
        self.odds, self.hint = Text(role="headline", centered=True), Text(role="prize", centered=True)
        self.hint_button = Button(tr("Give me a hint"), self._give_hint, "primary")
        self.step = Button(tr("One toss"), model.step)
        self.show_details = Button(tr("Toss by toss"), self._refresh)
        self.show_details.setCheckable(True)
        self.explore = Button(tr("Explore every pattern"), explore)
        self.bar, self.chart = OddsBar(), Chart(height_ems=7, grows=True)
        self.example = Portrait(host, Mood.SMUG)
        self.detail = Text(role="muted", centered=True)
        self.tosses = QLineEdit(readOnly=True, maxLength=100 * MOST_TOSSES_IN_A_GAME)
        self.tosses.setAccessibleName(tr("Every toss of this game"))
        self.saving = SaveBar(tr("Toss by toss"), self._numbers, self.chart, self._picture_title)
        self.details = holder(column(self.chart, row(self.tosses, self.saving)))
        pictures = column(self.example, self.bar, self.details)
        pictures.setStretch(2, 1)
        words = card(self.odds, pictures, self.hint, self.detail, margin=SPACE_L)
        actions = row(STRETCH, self.hint_button, self.step, self.show_details, self.explore, STRETCH)
        self.fill(words, actions)
        self.hint.hide()
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        position, model = self._model.position(), self._model
        chosen = min(map(len, position.patterns)) == position.length
        self.hint_button.setVisible(position.chooser is not None)
        self.step.setVisible(position.racing or position.phase is Phase.READY)
        self.show_details.setVisible(bool(position.tosses))
        self.details.setVisible(self.show_details.isChecked())
        self.bar.setVisible(chosen and not self.show_details.isChecked())
        self.example.setVisible(not chosen)
        self.detail.setText(tr("Nothing is hidden in this game, and the coin knows neither pattern."))
        if chosen:
            self._show_race(position)
        elif best_opening(position.odds)[1] < FAIR:
            self.odds.setText(tr("Every pattern is beaten by another, so whoever chooses second has the edge."))
        else:
            self.odds.setText(tr("With this length and coin there is a pattern that nothing beats."))
        if not position.racing and model.games_at_chance.total() > 1:
            name = self._names[0] if position.two_players else None
            self.detail.setText(luck_or_edge(model.games_at_chance, model.match.points.wins, name))

    def _picture_title(self) -> str:
        first, second = map(coin_letters, self._model.position().patterns)
        return tr("Penney’s game, {first} against {second}: the chance of winning", first=first, second=second)

    def _show_race(self, position: PenneyPosition) -> None:
        (first, second), tosses = map(coin_letters, position.patterns), len(position.tosses)
        chance = position.chance_after(tosses if position.racing else 0)
        self.bar.show_odds(self._names, position.patterns, chance)
        self.odds.setText(_odds_sentence(first, second, chance, position.racing))
        mean = number(float(position.odds.duration(*position.patterns)), 1)
        self.detail.setText(tr("A race between these two takes {mean} tosses on average.", mean=mean))
        numbers = [*range(0, tosses, ceil((tosses + 1) / _MOST_POINTS)), tosses]
        chances = [(each, float(position.chance_after(each))) for each in numbers]
        lines = [Line(first, chances), Line(second, [(each, 1 - chance) for each, chance in chances], 1)]
        self.chart.show_plot(
            Plot(tr("Chance of winning after each toss"), (0, max(tosses, 5)), lines), self.odds.text()
        )
        self.tosses.setText(coin_letters(position.tosses))

    def _numbers(self) -> Iterator[list[Cell]]:
        position = self._model.position()
        yield ["toss", "landed", *fraction_header(position.patterns[0]), *fraction_header(position.patterns[1])]
        for each in range(len(position.tosses) + 1):
            chance = position.chance_after(each)
            landed = position.tosses[each - 1] if each else ""
            yield [each, landed, *fraction_cells(chance), *fraction_cells(1 - chance)]

    def _give_hint(self) -> None:
        self.hint.say(hint_for(self._model.position()))
