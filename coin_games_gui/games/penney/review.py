"""The review of a match of Penney's game: each pattern's odds, and the better choice that was there."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.games.penney.choices import PatternChoice, choice_in, with_best
from coin_games_gui.match.review_card import Remark, Review, ReviewCard, Summary
from coin_games_gui.match.spec import Context, GameSpec
from coin_games_gui.play.game import FRIEND
from coin_games_gui.play.job import Job
from coin_games_gui.rules.coin import FAIR
from coin_games_gui.rules.penney.odds import Odds
from coin_games_gui.storage.records import MatchRow
from coin_games_gui.ui.painting import LEFT, draw_box, draw_chip, draw_line, draw_text, draw_tick, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, percent, tr

_GAMES_READ, _LONGEST_QUICK_PATTERN = 50, 5
_SHARE_FOR_PATTERNS, _NAME_WIDTH, _SHARE_WIDTH = 0.56, 88, 64


def _share(chance: Fraction) -> str:
    return percent(chance, int((chance * 100).denominator > 1))


def _facts(choice: PatternChoice) -> dict[str, str]:
    patterns = {name: coin_letters(getattr(choice, name)) for name in ("pattern", "rival", "best")}
    return {**patterns, "chance": _share(choice.chance), "better": _share(choice.best_chance)}


def _verdict(choice: PatternChoice) -> str:
    facts = _facts(choice)
    if choice.opened and choice.missed:
        return tr("{pattern} gave you {chance}. Opening with {best} gives at least {better}.", **facts)
    if choice.opened:
        return tr("You chose first and had {chance}. No first pick can promise more.", **facts)
    if choice.missed:
        return tr("Against {rival}, {best} wins {better} of games. Your {pattern} wins {chance}.", **facts)
    return tr("{pattern} was the best reply to {rival}: it wins {chance} of games.", **facts)


def _advice(worst: PatternChoice) -> str:
    facts = _facts(worst)
    if worst.opened and worst.missed:
        return tr("When you must choose first, open with {best}.", **facts)
    if worst.missed and worst.best[1:] == worst.rival[:-1]:
        return tr(
            "When you choose second, end your pattern with the start of theirs, as {best} does to {rival}.", **facts
        )
    if worst.missed:
        return tr("When you choose second, reply to {rival} with {best}.", **facts)
    if worst.opened and worst.best_chance < FAIR:
        return tr("Choose second when you can: every pattern has another that beats it.")
    return tr("Try longer patterns or a lopsided coin, where the best choice is harder to see.")


class PenneyCard(ReviewCard):
    """With long patterns it shows only the last game's odds, until it has found the better choices between events."""

    def __init__(self, match: MatchRow, made: Sequence[PatternChoice], names: tuple[str, str]) -> None:
        self._match, self._names, self._seat = match, names, _seat_reviewed(match)
        self._searched = False
        self.choices = [made[-1]]
        self._last_number = max(len(made), match.points.played + (made[-1].won is None))
        super().__init__(Summary(tr("How it went"), tr("Looking for better choices…"), self._seat), 1, (), 0)
        self.reading = Job(self)
        self.reading.start(self._read(made))
        if all(len(each.pattern) <= _LONGEST_QUICK_PATTERN for each in made):
            self.reading.finish()

    def _read(self, made: Sequence[PatternChoice]) -> Iterator[None]:
        choices = []
        openings: dict[Odds, tuple[str, Fraction]] = {}
        for choice in made:
            choices.append((yield from with_best(choice, openings)))
            yield
        self.choices, self._searched = choices, True
        missed = [place for place, choice in enumerate(choices) if choice.missed]
        self.show_steps(len(choices), missed, choices.index(self._most_telling()))
        self.show_summary(self._summary())

    def _most_telling(self) -> PatternChoice:
        return max(self.choices, key=lambda choice: (choice.missed, choice.chance))

    def _summary(self) -> Summary:
        telling, seat, name = self._most_telling(), self._seat, self._names[self._seat]
        named, notes = self._match.opponent == FRIEND, [Remark(tr("Try this"), _advice(telling))]
        if not telling.missed:
            label = tr("Well chosen, {name}", name=name) if named else tr("What you did well")
            headline = tr("You made the best choice in all {games} games.", games=len(self.choices))
            if len(self.choices) == 1 or any(each.opened and each.chance > each.best_chance for each in self.choices):
                headline = _verdict(telling)
            return Summary(label, headline, seat, notes=notes)
        best = max(self.choices, key=lambda choice: (not choice.missed, choice.chance))
        if best.opened and not best.missed:
            notes.append(Remark(tr("What you did well"), _verdict(best), seat))
        elif not best.missed or best.chance > FAIR:
            notes.append(
                Remark(
                    tr("What you did well"), tr("{pattern} against {rival} gave you {chance}.", **_facts(best)), seat
                )
            )
        elif self._match.points[seat] > self._match.points[1 - seat]:
            notes.append(Remark(tr("Well played"), tr("You came out ahead without the odds on your side."), seat))
        label = tr("A better choice for {name}", name=name) if named else tr("The better choice")
        return Summary(label, _verdict(telling), 1 - seat, notes=notes)

    def caption(self) -> str:
        step = self.step or 0
        choice, number = self.choices[step], self._last_number - len(self.choices) + 1 + step
        result = {
            True: tr("You won game {number}.", number=number),
            False: tr("You lost game {number}.", number=number),
            None: tr("Game {number} was not finished.", number=number),
        }[choice.won]
        if self._searched and _verdict(choice) != self.summary.headline:
            return f"{result} {_verdict(choice)}"
        return f"{result} " + tr("Each bar is your chance in one game, and its outline is the better choice.")

    def lane(self, area: QRectF) -> QRectF:
        return area.adjusted(area.width() * _SHARE_FOR_PATTERNS + 16, 0, 0, 0)

    def draw_steps(self, painter: QPainter, area: QRectF, columns: dict[int, QRectF]) -> None:
        palette, seat, choice = colors(), self._seat, self.choices[self.step or 0]
        rows = [(self._names[seat], choice.pattern, choice.chance, palette.of_seat(seat))]
        if choice.missed:
            # Both rows are this seat's chances, so that they can be compared.
            title = tr("Your chance against {rival}", rival=coin_letters(choice.rival))
            if choice.opened:
                title = tr("Your chance when choosing first")
            rows.append((tr("Better"), choice.best, choice.best_chance, palette.prize))
        else:
            title = tr("Each pattern’s chance")
            rows.append((self._names[1 - seat], choice.rival, 1 - choice.chance, palette.of_seat(1 - seat)))
        height = min(40, area.height() / 3)
        heading = QRectF(area.left(), area.center().y() - 1.5 * height, area.width() * _SHARE_FOR_PATTERNS, height)
        draw_text(painter, heading, title, 13, palette.muted, LEFT)
        for place, each in enumerate(rows, 1):
            top = area.center().y() + (place - 1.5) * height
            _draw_pattern(painter, QRectF(area.left(), top, area.width() * _SHARE_FOR_PATTERNS, height), *each)
        for place, box in columns.items():
            self._draw_game(painter, box, self.choices[place])

    def _draw_game(self, painter: QPainter, box: QRectF, choice: PatternChoice) -> None:
        palette, margin = colors(), box.width() * 0.18
        whole = box.adjusted(margin, 4, -margin, -18)

        def bar(chance: Fraction) -> QRectF:
            return whole.adjusted(0, whole.height() * float(1 - chance), 0, 0)

        draw_box(painter, whole, 3, faded(palette.line, 0.35))
        if choice.missed:
            draw_box(painter, bar(choice.best_chance), 3, None, palette.prize, 1.3)
        draw_box(painter, bar(choice.chance), 3, palette.of_seat(self._seat))
        mark = QPointF(box.center().x(), box.bottom() - 9)
        if choice.won:
            draw_tick(painter, mark, 10, palette.of_seat(self._seat))
        elif choice.won is not None:
            for slant in (QPointF(3.5, 3.5), QPointF(3.5, -3.5)):
                draw_line(painter, mark - slant, mark + slant, palette.of_seat(1 - self._seat), 2)


def _draw_pattern(painter: QPainter, box: QRectF, name: str, pattern: str, chance: Fraction, color: str) -> None:
    draw_text(painter, QRectF(box.left(), box.top(), _NAME_WIDTH - 6, box.height()), name, 14, color, LEFT, bold=True)
    left, middle = box.left() + _NAME_WIDTH, box.center().y()
    room = box.right() - left - _SHARE_WIDTH
    pitch = min(box.height() - 1, room * 0.8 / len(pattern))
    for place, side in enumerate(pattern):
        draw_chip(painter, square(QPointF(left + (place + 0.5) * pitch, middle), pitch - 2), side)
    start = left + pitch * len(pattern) + 10
    bar = QRectF(start, middle - 5, max(2, (left + room - start) * float(chance)), 10)
    draw_box(painter, bar, 3, color)
    share = QRectF(bar.right() + 6, box.top(), _SHARE_WIDTH - 6, box.height())
    draw_text(painter, share, _share(chance), 14, colors().text, LEFT, bold=True)


def _seat_reviewed(match: MatchRow) -> int:
    """Of two people, the one who is behind has more to learn."""
    return int(match.opponent == FRIEND and match.wins > match.losses)


def build_review(spec: GameSpec, match: MatchRow, context: Context) -> QWidget | None:
    games = context.sitting.store.read(
        lambda history: list(filter(None, map(history.game, history.series.latest_games(match, _GAMES_READ))))
    )
    made = [choice for game in games or () if (choice := choice_in(game, _seat_reviewed(match)))]
    return Review(PenneyCard(match, made, spec.names_in(match, context.sitting.store))) if made else None
