"""The middle level of "The long wait": why the trick starts with the opposite of the rival's second coin."""

from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import draw_pattern
from coin_games_gui.games.penney.stops.lanes import (
    HEADING,
    LANES,
    TEST,
    TEST_MS,
    Flippable,
    copied_in_words,
    draw_races,
    last_tested,
    races_box,
    trial_choice,
    wins_in_100,
    wins_in_words,
)
from coin_games_gui.games.penney.stops.waiting import draw_wait, wait_in_words
from coin_games_gui.rules.coin import other_side
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import best_response
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Choice, Picture, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.drawing.painting import LEFT, draw_text
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_WHY = "?"
_MIXED = [each for each in all_sequences(3) if len(set(each)) > 1]


def _draw_lanes(
    replies: list[Flippable], rivals: list[str], moves: str, wins: list[int | None], painter: QPainter, time: float
) -> None:
    for x, seat, name in ((20, 0, tr("Your reply")), (210, 1, tr("Penny’s pattern"))):
        draw_text(painter, QRectF(x, 0, 160, HEADING.height()), name, 17, colors().of_seat(seat), bold=True)
    for box, reply, rival, won in zip(LANES, replies, rivals, wins, strict=True):
        is_best = won is not None and reply.after(moves) == best_response(rival)
        draw_panel(painter, box, colors().you if is_best and time == 1 else None)
        reply.draw(painter, moves)
        draw_pattern(painter, QPointF(290, reply.center.y()), rival, 40, 1)
        draw_races(painter, races_box(box), won, time, is_best)


def _why(rival: str) -> Slide:
    """Both replies that end the way the rival begins, one above the other."""
    best = best_response(rival)
    rows = [
        (best, tr("Flipped: it wins {wins} in 100. Its wait:", wins=wins_in_100(best, rival))),
        (
            other := other_side(best[0]) + best[1:],
            tr("Not flipped: it wins {wins} in 100. Its wait:", wins=wins_in_100(other, rival)),
        ),
    ]

    def draw(painter: QPainter, time: float) -> None:
        draw_pattern(painter, QPointF(160, 66), rival, 40, 1)
        draw_text(painter, QRectF(250, 52, 400, 28), tr("Penny’s pattern"), 17, colors().opponent, LEFT, True)
        for box, (reply, title) in zip(LANES[1:], rows, strict=True):
            draw_panel(painter, box, colors().you if reply == best else None)
            coins = Flippable(reply, " " * len(reply), QPointF(120, box.top() + 38))
            coins.draw(painter, "")
            draw_wait(painter, QRectF(250, box.top(), 406, box.height()), coins, reply, None, title, time)

    says = tr(
        "My second coin is always your last. Start with it too, and your reply overlaps itself and is slow: "
        "that’s why the trick flips it!"
    )
    spoken = " ".join(f"{coin_letters(reply)}. {title}. {wait_in_words(reply)}." for reply, title in rows)
    return Slide(says, Picture(draw, spoken), suspense_ms=TEST_MS, done=True, **reaction(True))


def _remark(reply: str, rival: str) -> str:
    facts = {"reply": coin_letters(reply), "rival": coin_letters(rival)}
    if reply == rival:
        return copied_in_words()
    if reply[1:] != rival[:2]:
        return tr("{reply} doesn’t end the way my {rival} begins: its last two coins must be my first two.", **facts)
    return tr("{reply} does end the way my {rival} begins. But it overlaps itself, so it is slow.", **facts)


def quick_reply(solving: Solving) -> Slide:
    rng, moves, tested = Random(solving.seed), solving.moves, last_tested(solving.moves)
    rivals = rng.sample(_MIXED, len(LANES))
    if moves.endswith(_WHY):
        return _why(rivals[0])
    replies = [
        Flippable(rng.choice(("HHH", "TTT")), keys, QPointF(100, box.top() + 47))
        for keys, box in zip(("123", "456", "789"), LANES, strict=True)
    ]
    pairs = [(reply.after(moves), rival) for reply, rival in zip(replies, rivals, strict=True)]
    wins = [
        wins_in_100(*pair) if tested is not None and reply.after(tested) == pair[0] else None
        for reply, pair in zip(replies, pairs, strict=True)
    ]
    spoken = [
        " ".join((reply.words(moves), tr("Against {pattern}:", pattern=coin_letters(rival)), f"{wins_in_words(won)}."))
        for reply, rival, won in zip(replies, rivals, wins, strict=True)
    ]
    picture = Picture(partial(_draw_lanes, replies, rivals, moves, wins), " ".join(spoken))
    choices = [*(each for reply in replies for each in reply.choices(solving)), trial_choice(solving, tr("Race them"))]
    if not moves.endswith(TEST):
        says = tr(
            "Now race me. Build a reply to each of mine that ends the way mine begins, and is as quick as can be."
        )
        return Slide(says, picture, choices)
    for reply, rival in pairs:
        if reply != best_response(rival):
            return Slide(_remark(reply, rival), picture, choices, cue=Cue.LAND, suspense_ms=TEST_MS)
    says = tr("Three best replies, and each starts with my second coin flipped. That’s the Hustler’s trick!")
    return Slide(
        says, picture, [Choice(tr("Why flip it?"), ENTER, solving.move(_WHY))], Mood.RATTLED, Cue.POINT_YOU, TEST_MS
    )
