"""Pip's throws follow a card. The player must find which, and win several rounds in a row.

Pip settles on his card as late as he can, so a throw wins only if it beats every card of his deck that still fits.
"""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.stops.habits import (
    FROM_EARLIER,
    FROM_ITS,
    FROM_YOURS,
    HABITS,
    SHAKE_MS,
    draw_habit,
    draw_rounds,
    own_words,
    rounds_in_words,
    throw_by,
)
from coin_games_gui.machines.engine.rule import Piece
from coin_games_gui.machines.screens.wording import throw_word
from coin_games_gui.rules.duel import RPS, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.pictures import draw_key, draw_panel
from coin_games_gui.slides.slide import Choice, Picture, Retry, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.painting import draw_line, moved
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


class PipsGame(NamedTuple):
    """Pip follows a card from each of the `decks` in turn. `cards` are all that are shown."""

    cards: Sequence[Piece]
    decks: Sequence[Sequence[Piece]]
    streak: int
    rounds: int


# The decks leave out the cards that one throw, repeated, would beat.
_GAMES = (
    PipsGame(HABITS, [FROM_YOURS[:2] + FROM_ITS[1:]], 4, 9),
    PipsGame(HABITS, [FROM_YOURS[:2] + FROM_ITS[1:]], 4, 8),
    PipsGame(HABITS + FROM_EARLIER, [FROM_EARLIER[:2]], 5, 12),
    PipsGame(HABITS, [FROM_YOURS[:2], FROM_ITS[1:]], 6, 12),
)


def _card_box(place: int, count: int) -> QRectF:
    pitch = 156 / (count // 3)
    return QRectF(2 + place % 3 * 224, 124 + place // 3 * pitch, 218, pitch - 5)


def _draw(
    game: PipsGame,
    rounds: list[Round],
    streak: int,
    crossed: list[Piece],
    shown: list[Piece],
    painter: QPainter,
    time: float,
) -> None:
    """`shown` are Pip's cards, once the match is over."""
    link = shown[(len(rounds) - 1) % len(shown)] if shown else None
    draw_rounds(
        painter,
        rounds,
        PIP.name(),
        game.rounds,
        dict.fromkeys(range(len(rounds) - streak, len(rounds)), True),
        time,
        bool(shown),
        link,
    )
    for place, card in enumerate(game.cards):
        box, is_lit = _card_box(place, len(game.cards)), card in shown and time == 1
        with moved(painter, QPointF(), opacity=0.4 if card in crossed and not is_lit else 1):
            draw_panel(painter, box, colors().prize if is_lit else None)
            draw_habit(painter, box, card)
        draw_key(painter, QPointF(box.right() - 15, box.center().y()), str(place + 1))
        if card in crossed:
            draw_line(
                painter, box.bottomLeft() + QPointF(10, -10), box.topRight() + QPointF(-32, 10), colors().opponent, 3
            )


def _advice(number: int) -> str:
    return (
        tr(
            "After my first throw I follow one of these cards, so click to cross out those that don’t fit. "
            "Win four in a row!"
        ),
        tr("Let’s start over, with all six cards. Four in a row, with one round less!"),
        tr("Three more cards, which look back two rounds. Win five in a row!"),
        tr(
            "Two cards now: one from the top row in odd rounds, and one from the bottom row in even rounds. "
            "Win six in a row!"
        ),
    )[number]


def _play(game: PipsGame, throws: str, rng: Random) -> tuple[list[Round], list[Piece]]:
    """The rounds, and from each deck a card that fits them."""
    fitting, rounds = [list(deck) for deck in game.decks], list[Round]()
    for throw in throws:
        deck, any_throw = fitting[len(rounds) % len(fitting)], rng.choice(RPS.moves)
        replies = {card: throw_by(card, rounds) or any_throw for card in deck}
        reply = rng.choice([each for each in replies.values() if RPS.counter(each) != throw] or [*replies.values()])
        deck[:] = [card for card in deck if replies[card] == reply]
        rounds.append(RPS.judge(throw, reply))
    return rounds, [deck[0] for deck in fitting]


def read_pip(solving: Solving) -> Slide:
    game, moves = _GAMES[solving.number], solving.moves
    rounds, habits = _play(game, "".join(filter(str.isalpha, moves)), Random(solving.seed))
    streak = len(list(takewhile(lambda each: each.outcome is Outcome.WIN, reversed(rounds))))
    is_won, is_lost = streak >= game.streak, len(rounds) - streak > game.rounds - game.streak
    crossed = [card for key, card in enumerate(game.cards, 1) if moves.count(str(key)) % 2]
    cards = "; ".join(own_words(card) for card in game.cards if card not in crossed)
    picture = Picture(
        partial(_draw, game, rounds, streak, crossed, habits if is_won or is_lost else []),
        " ".join((rounds_in_words(rounds), tr("Not crossed out: {cards}.", cards=cards))),
    )
    if is_won:
        says = tr("{count} in a row! You read me like a book.", count=streak)
        return Slide(says, picture, suspense_ms=SHAKE_MS, done=True, **reaction(True))
    if is_lost:
        facts = {"reply": throw_word(rounds[-1].reply), "needed": throw_word(RPS.counter(rounds[-1].reply))}
        says = tr(
            "The gold frames show why I threw {reply}, so you needed {needed}. Too few rounds are left now!", **facts
        )
        return Slide(says, picture, suspense_ms=SHAKE_MS, retry=Retry.AFRESH, **reaction(False))
    choices = throw_choices(solving.move, Cue.SHAKE)
    for place, card in enumerate(game.cards):
        label, key = tr("Cross out: {card}", card=own_words(card)), str(place + 1)
        choices.append(Choice(label, key, solving.move(key), spot=_card_box(place, len(game.cards))))
    says = _advice(solving.number)
    if not moves[-1:].isalpha():
        return Slide(says, picture, choices)
    if streak > 1:
        says = tr(
            "That’s {count} in a row, and you need {needed}. What will I throw next?", count=streak, needed=game.streak
        )
    elif len(rounds) > 1 and not solving.number:
        says = tr(
            "After your {yours} and my {mine}, I threw {reply}. Which cards could have done that?",
            yours=throw_word(rounds[-2].move),
            mine=throw_word(rounds[-2].reply),
            reply=throw_word(rounds[-1].reply),
        )
    return Slide(says, picture, choices, suspense_ms=SHAKE_MS, **reaction(streak > 0))


STOP = Stop(
    "one-habit",
    lambda: tr("Pip’s habits"),
    lambda: tr("A habit ties each throw to the rounds before. Find the link, and you can win every round."),
    PIP,
    read_pip,
    (2, 1, 1),
    undoable=False,
)
