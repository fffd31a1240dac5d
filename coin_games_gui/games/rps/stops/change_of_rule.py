"""The boss: Tock follows one of Pip's cards, and swaps it for another without a word.

A swap can cost the best player two misses, one to notice it and one to tell two cards apart. The hearts allow for that.
"""

from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.stops.habits import (
    HABITS,
    SHAKE_MS,
    SLOTS,
    draw_habit,
    draw_rounds,
    own_words,
    rounds_in_words,
    throw_by,
)
from coin_games_gui.machines.engine.rule import Piece
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.machines.screens.wording import throw_word
from coin_games_gui.rules.duel import RPS, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture, Retry, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import LEFT, draw_text, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

BOLTS, OPENING = 12, 3
# For each level: the hearts, and for each swap the scores at which it may come.
_LEVELS = ((5, ((4, 5, 6, 7),)), (5, ((3, 4, 5, 6, 7),)), (6, ((3, 4, 5), (8, 9))))


class TocksMatch(NamedTuple):
    """`met` says of each played round whether it went as ordered, and `cards` at which round each card began."""

    rounds: list[Round]
    met: dict[int, bool]
    cards: dict[int, Piece]
    order: Outcome


def _play(seed: str, level: int, throws: str) -> TocksMatch:
    rng = Random(seed)
    habit, rounds = rng.choice(HABITS), list[Round]()
    # Three different results tell every card from the others.
    for outcome in rng.sample(list(Outcome), OPENING):
        reply = throw_by(habit, rounds) or rng.choice(RPS.moves)
        rounds += [played for throw in RPS.moves if (played := RPS.judge(throw, reply)).outcome is outcome]
    swaps, cards, met, order = (
        [rng.choice(scores) for scores in _LEVELS[level][1]],
        {1: habit},
        dict[int, bool](),
        Outcome.WIN,
    )
    for throw in throws:
        if swaps and sum(met.values()) == swaps[0]:
            del swaps[0]
            cards[len(rounds)] = habit = rng.choice(
                [each for each in HABITS if throw_by(each, rounds) != throw_by(habit, rounds)]
            )
        rounds.append(RPS.judge(throw, throw_by(habit, rounds)))
        met[len(rounds) - 1] = rounds[-1].outcome is order
        order = rng.choice([each for each in Outcome if each is not order]) if level else order
    return TocksMatch(rounds, met, cards, order)


def _order_in_words(order: Outcome) -> str:
    return {Outcome.WIN: tr("Win this round"), Outcome.LOSS: tr("Lose this round"), Outcome.TIE: tr("Tie this round")}[
        order
    ]


def _since(place: int) -> str:
    return tr("From round {number}", number=place + 1)


def _draw(match: TocksMatch, hearts: int, is_over: bool, painter: QPainter, time: float) -> None:
    palette, met = colors(), list(match.met.values())[: len(match.met) - (time < 1)]
    draw_rounds(painter, match.rounds, TOCK.name(), SLOTS + 1, match.met, time, is_over)
    if is_over and time == 1:
        draw_panel(painter, QRectF(2, 124, 666, 94), palette.prize)
        for column, (place, habit) in enumerate(match.cards.items()):
            left = 335 + (column - len(match.cards) / 2) * 220
            draw_text(painter, QRectF(left + 8, 130, 204, 24), _since(place), 16, palette.prize, LEFT, True)
            draw_habit(painter, QRectF(left, 154, 232, 54), habit)
    else:
        for place, habit in enumerate(HABITS):
            draw_habit(painter, QRectF(2 + place % 3 * 224, 124 + place // 3 * 48, 236, 46), habit)
    if time == 1 and not is_over:
        draw_text(painter, QRectF(200, 226, 270, 52), _order_in_words(match.order), 30, palette.prize, bold=True)
    for bolt in range(BOLTS):
        box = square(QPointF(18 + bolt % 6 * 29, 238 + bolt // 6 * 27), 28)
        draw_art(painter, "bolt", box, opacity=0.15 if bolt < sum(met) else 1)
    for heart in range(hearts):
        box = square(QPointF(654 - heart * 30, 252), 30)
        draw_art(painter, "heart", box, opacity=0.15 if heart < met.count(False) else 1)


def face_tock(solving: Solving) -> Slide:
    match, hearts = _play(solving.seed, solving.number, solving.moves), _LEVELS[solving.number][0]
    score, misses = sum(match.met.values()), list(match.met.values()).count(False)
    is_over = score == BOLTS or misses == hearts
    spoken = [
        rounds_in_words(match.rounds),
        tr("Bolts left: {bolts}. Hearts: {hearts}.", bolts=BOLTS - score, hearts=hearts - misses),
    ]
    spoken += (
        [f"{_since(place)}: {own_words(card)}." for place, card in match.cards.items()]
        if is_over
        else [_order_in_words(match.order)]
    )
    picture = Picture(partial(_draw, match, hearts, is_over), " ".join(spoken))
    if score == BOLTS:
        return Slide(
            tr("Sproing! I swapped cards behind your back, and you caught up with me."),
            picture,
            suspense_ms=SHAKE_MS,
            done=True,
            **reaction(True),
        )
    if is_over:
        return Slide(
            tr("That was your last heart. Here is what I was doing."),
            picture,
            suspense_ms=SHAKE_MS,
            retry=Retry.AFRESH,
            **reaction(False),
        )
    says = (
        tr(
            "I follow one of these six cards, but not for ever. "
            "Each win takes out a bolt, and anything else costs you a heart."
        ),
        tr("Now I give the orders: win, lose or tie. A swap of cards may cost you two hearts, so waste none!"),
        tr("Twelve more orders. I have oiled my gears, and I am feeling restless."),
    )[solving.number]
    choices = throw_choices(solving.move, Cue.SHAKE)
    if not solving.moves:
        return Slide(says, picture, choices)
    # He says the same whether or not he has swapped his card.
    if is_met := match.met[len(match.rounds) - 1]:
        says = tr("Clank! Bolts left: {count}.", count=BOLTS - score)
    else:
        says = tr(
            "Tick-tock, I threw {throw}. Hearts left: {count}.",
            throw=throw_word(match.rounds[-1].reply),
            count=hearts - misses,
        )
    return Slide(says, picture, choices, suspense_ms=SHAKE_MS, **reaction(is_met))


STOP = Stop(
    "change-of-rule",
    lambda: tr("Tock’s switch"),
    lambda: tr("When a rule that kept working fails, trust the newest rounds and learn it afresh."),
    TOCK,
    face_tock,
    undoable=False,
    concedes=lambda: tr(
        "Not one bolt left, and I never told you a thing. "
        "Screw me back together, and I shall have a new rule for you every day."
    ),
)
