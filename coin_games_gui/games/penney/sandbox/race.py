"""The race as a map: a circle for each state, an arrow for each toss, and the chance of winning from there."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QPainterPath

from coin_games_gui.games.penney.drawing import UNKNOWN, centered, draw_arrow, short_chance
from coin_games_gui.games.penney.sandbox.heat_map import tint, wins_in_100
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.view import HEIGHT, WIDTH, View, chance_cells
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.penney.game import LONGEST
from coin_games_gui.rules.penney.race import next_states, race_states
from coin_games_gui.storage.spreadsheet import Cell, fraction_header
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import draw_box, draw_chip, draw_text, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_LANE_GAP, _CURVE_POINTS, _LONGEST_SPELLED = 70, 48, 6


def chance_from(model: SandboxModel, state: str) -> Fraction | None:
    """The first pattern's chance from this state, or None if it is hidden. The two final states are never hidden."""
    return None if model.chance is None and state not in model.pair else model.odds.chance(*model.pair, state)


def state_sentence(model: SandboxModel, state: str) -> str:
    facts, chance = {"pattern": coin_letters(model.pair[0]), "state": coin_letters(state)}, chance_from(model, state)
    if state in model.pair:
        return tr("{state} has come up, and wins.", **facts)
    if chance is None:
        if state:
            return tr("The latest tosses are {state}. How likely is {pattern} to win now?", **facts)
        return tr("How likely is {pattern} to win from the start?", **facts)
    if chance in (0, 1):
        winner = coin_letters(model.pair[0 if chance else 1])
        return tr("After {state}, {winner} is sure to win.", winner=winner, **facts)
    if state:
        return tr("After {state}, the chance that {pattern} wins is {chance}.", chance=short_chance(chance), **facts)
    return tr("From the start, the chance that {pattern} wins is {chance}.", chance=short_chance(chance), **facts)


class RacePicture(Board):
    """The first pattern's states run along the top, its rival's along the bottom, and shared ones between."""

    def __init__(self, model: SandboxModel) -> None:
        super().__init__(WIDTH, HEIGHT)
        self._model = model
        self.chosen: str | None = None

    @property
    def radius(self) -> float:
        return min(35, 10 + 115 / (self._model.options.length + 1))

    def _lane(self, state: str) -> int:
        """-1 (top) if only the first pattern starts with this state, 1 (bottom) if only the second, else 0."""
        first, second = (pattern.startswith(state) for pattern in self._model.pair)
        return 0 if first == second else -1 if first else 1

    def center(self, state: str) -> QPointF:
        margin = self.radius + max(6, 100 - 22 * self._model.options.length)
        across = margin + (WIDTH - 2 * margin) * len(state) / self._model.options.length
        return QPointF(across, HEIGHT / 2 + _LANE_GAP * self._lane(state))

    def _route(self, state: str, target: str) -> list[QPointF]:
        """An arrow's points: straight if it leads on, an arch if it falls back, and an S if it changes lane."""
        start, end, radius = self.center(state), self.center(target), self.radius
        lane, target_lane, span = self._lane(state), self._lane(target), end.x() - start.x()
        outward = lane or -1
        if len(target) > len(state):
            controls = start + (end - start) / 3, end - (end - start) / 3
        elif state == target:
            reach = outward * (radius + 44) * 1.08
            controls = start + QPointF(radius * 2.2, reach), start + QPointF(-radius * 2.2, reach)
        elif lane == -target_lane != 0:
            bow = QPointF(-lane * 34 if span == 0 else span * 0.1, -lane * _LANE_GAP * 0.9)
            controls = start + bow, end + QPointF(bow.x() if span == 0 else -bow.x(), -bow.y())
        elif lane and not target_lane and self._lane(self._model.pair[0][: len(target) + 1]):
            controls = start + QPointF(span * 0.1, -lane * _LANE_GAP), end + QPointF(-span * 0.5, lane * 6)
        else:
            level = start.y() + outward * min(96, radius + 14 - span * 0.17)
            controls = QPointF(start.x() + span * 0.15, level), QPointF(end.x() - span * 0.1, level)
        path = QPainterPath(start)
        path.cubicTo(*controls, end)
        points = (path.pointAtPercent(step / _CURVE_POINTS) for step in range(_CURVE_POINTS + 1))
        return [each for each in points if min(QLineF(each, start).length(), QLineF(each, end).length()) > radius + 1]

    def draw_board(self, painter: QPainter) -> None:
        palette, onward, size = colors(), next_states(self._model.pair), min(26, self.radius * 0.8)
        arrows = [(state, side, target) for state in onward for side, target in zip(SIDES, onward[state], strict=True)]
        chips: list[tuple[QPointF, str]] = []
        # Each arrow is labelled with a coin. Short arrows pick a spot first, as they have the fewest free ones.
        for state, side, target in sorted(arrows, key=lambda arrow: abs(len(arrow[0]) - len(arrow[2]))):
            route, ahead, lane = self._route(state, target), len(target) > len(state), self._lane(target)
            ink = palette.of_seat(lane > 0) if ahead and lane else palette.muted
            thickness = 3.5 if ahead or state == self.chosen else 1.4
            draw_arrow(painter, route, palette.text if state == self.chosen else ink, thickness)
            shares = (0.5,) if state == target else (0.38,) if ahead else (0.25, 0.15, 0.35, 0.45, 0.55, 0.65)
            places = [route[int(len(route) * share)] for share in shares]
            free = (each for each in places if all(QLineF(each, taken).length() > size * 1.4 for taken, _ in chips))
            chips.append((next(free, places[0]), side))
        for place, side in chips:
            draw_chip(painter, square(place, size), side)
        for state in race_states(self._model.pair):
            self._draw_state(painter, state)

    def _draw_state(self, painter: QPainter, state: str) -> None:
        palette, pair, radius = colors(), self._model.pair, self.radius
        center, chance, lane = self.center(state), chance_from(self._model, state), self._lane(state)
        box, edge = square(center, radius * 2), palette.of_seat(lane > 0) if lane else palette.muted
        fill = edge if state in pair else palette.raised if chance is None else tint(float(chance)).name()
        ink = palette.on_seat if state in pair else palette.text
        draw_box(painter, box, radius, fill, palette.text if state == self.chosen else edge, 2.5)
        if state == self.chosen:
            draw_box(painter, inset(box, -2), radius + 2, None, palette.text, 2.5)
        share = UNKNOWN if chance is None else tr("{share}%", share=wins_in_100(float(chance)))
        share = tr("wins") if state in pair else share
        if len(pair[0]) > _LONGEST_SPELLED:
            draw_text(painter, inset(box, 2), share, radius * 0.72, ink, bold=True)
            return
        name = coin_letters(state) or tr("Start")
        draw_text(painter, centered(center - QPointF(0, radius * 0.34), radius * 1.6, 20), name, radius * 0.44, ink)
        figure_box = centered(center + QPointF(0, radius * 0.24), radius * 1.7, 30)
        draw_text(painter, figure_box, share, radius * 0.6, ink, bold=True)


class RaceView(View[RacePicture]):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(model, tr("The race"), RacePicture(model))
        self._pair = model.pair
        self.states = [Hotspot("", partial(self._choose, place)) for place in range(2 * LONGEST + 1)]
        for spot in self.states:
            self.picture.place(spot, None)
        self.fill()

    def refresh(self) -> None:
        model, picture, states = self.model, self.picture, race_states(self.model.pair)
        if model.pair != self._pair:
            self._pair, picture.chosen = model.pair, None
        for spot, state in zip(self.states, states, strict=False):
            spot.set_name(state_sentence(model, state))
            picture.place(spot, square(picture.center(state), picture.radius * 2 + 8))
        for spot in self.states[len(states) :]:
            picture.place(spot, None)
        pattern = coin_letters(model.pair[0])
        key = tr("Each toss follows an arrow. Circles show {pattern}’s chance of winning.", pattern=pattern)
        self.caption.setText(key if picture.chosen is None else state_sentence(model, picture.chosen))
        picture.describe(" ".join(state_sentence(model, state) for state in states))

    def numbers(self) -> Iterator[list[Cell]]:
        onward = next_states(self.model.pair)
        yield ["latest_tosses", "after_heads", "after_tails", *fraction_header(self.model.pair[0])]
        for state in race_states(self.model.pair):
            targets = [target or "start" for target in onward[state]] if state in onward else ["", ""]
            yield [state or "start", *targets, *chance_cells(chance_from(self.model, state))]

    def _choose(self, place: int) -> None:
        pair = self.model.pair
        state = race_states(pair)[place]
        self.picture.chosen = None if state == self.picture.chosen else state
        self.refresh()
        if state not in pair:
            heads, tails = (coin_letters(target) or tr("Start") for target in next_states(pair)[state])
            announce(self, tr("Heads leads to {heads}, and tails to {tails}.", heads=heads, tails=tails))
