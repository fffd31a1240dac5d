"""The problem that two stops share: build a reply to the host's pattern, race it once, and see its true chance."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import draw_pattern
from coin_games_gui.games.penney.lesson.table import Deal, Games
from coin_games_gui.games.penney.position import PenneyPosition, Phase
from coin_games_gui.rules.coin import HEADS, SIDES, TAILS
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Choice, Picture, Slide, reaction
from coin_games_gui.ui.drawing.painting import LEFT, draw_oval, draw_text, square
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.motion import smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, percent, tr


def mirrored(pattern: str) -> str:
    """The pattern with heads and tails swapped."""
    return pattern.translate(str.maketrans(HEADS + TAILS, TAILS + HEADS))


def by_the_trick(pattern: str) -> str:
    """The Hustler's "trick" for beating a pattern: the opposite of its second coin, then all its coins but the last."""
    return mirrored(pattern[1]) + pattern[:-1]


class Task(NamedTuple):
    """`good` says whether a reply's chance of winning is right. A wrong reply is shown beside `answer` and `advice`."""

    asks: str
    good: Callable[[Fraction], bool]
    answer: str
    advice: str
    to_win: bool = True


def reply_problem(notes: Notes, deal: Deal, task: Task) -> Slide:
    games = Games(notes, "game", opener=1, count=1, deal=deal)
    position = games.position
    if position.phase is Phase.CHOOSING:
        return Slide(task.asks, choices=_coins(games), table=games.table)
    if not games.done:
        undo = position.phase is Phase.READY and not games.picked_again
        says = tr("Toss when you’re happy with your reply.") if undo else tr("Your reply is locked in. Let’s race!")
        return Slide(says, choices=games.choices()[: 2 if undo else 1], table=games.table)
    chance = percent(position.chance_after(0))
    if task.good(position.chance_after(0)):
        won = tr("Well chosen, and well won! That reply wins {chance} of its races.", chance=chance)
        lost = tr("The coin let you down, but the point is yours. That reply wins {chance}.", chance=chance)
        if not task.to_win:
            won = lost = tr("Whoever won this race, the point is yours. That reply wins {chance}.", chance=chance)
        return Slide(lost if position.winner else won, table=games.table, done=True, points=1)
    if "compared" not in notes:
        won = tr("You won that race, but luck earns no point. There was a better reply.")
        lost = tr("Mine came first, and you had a better reply than that.")
        if not task.to_win:
            won = lost = tr("That reply wins {chance}, which is not what I asked for.", chance=chance)
        show = Choice(tr("Show me"), ENTER, notes.setter(compared=True))
        return Slide(lost if position.winner else won, choices=[show], table=games.table)
    return Slide(task.advice, _comparison(position, task), suspense_ms=700, done=True, **reaction(False))


def _coins(games: Games) -> list[Choice]:
    """The choices for the next coin. The player cannot copy the host's pattern, and may start again once."""
    yours, rival = games.position.patterns
    coins = [choice for side, choice in zip(SIDES, games.choices(), strict=True) if yours + side != rival]
    return [*coins, games.pick_again()] if yours and not games.picked_again else coins


def _comparison(position: PenneyPosition, task: Task) -> Picture:
    (yours, rival), odds = position.patterns, position.odds
    rows = []
    for reply, title in (
        (yours, tr("Your reply")),
        (task.answer, tr("The best reply") if task.to_win else tr("A right reply")),
    ):
        chance = odds.chance(reply, rival)
        facts = {"title": title, "reply": coin_letters(reply), "rival": coin_letters(rival), "chance": percent(chance)}
        rows.append((reply, chance, tr("{title}: {reply} beats {rival} in {chance} of races.", **facts)))
    return Picture(partial(_draw_comparison, rival, rows), " ".join(words for *_, words in rows))


def _draw_comparison(rival: str, rows: list[tuple[str, Fraction, str]], painter: QPainter, time: float) -> None:
    """A dot for each of a hundred races."""
    palette = colors()
    for line, (reply, chance, words) in enumerate(rows):
        top, wins = 4 + line * 140, round(chance * 100 * smooth(time))
        draw_panel(painter, QRectF(2, top, 666, 130), palette.prize if line else None)
        draw_text(painter, QRectF(20, top + 8, 630, 30), words, 20, palette.text, LEFT, True)
        for seat, pattern in enumerate((reply, rival)):
            draw_pattern(painter, QPointF(579 if seat else 91, top + 82), pattern, 35, seat)
        for race in range(100):
            dot = square(QPointF(183 + race // 5 * 16, top + 50 + race % 5 * 16), 13 if race < wins else 9)
            draw_oval(painter, dot, palette.of_seat(race >= wins))
