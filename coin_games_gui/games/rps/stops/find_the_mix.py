"""A win pays by the throw that made it. The player fills a bag with throws so that no reply gains on it."""

from collections.abc import Mapping
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.machines.screens.wording import throw_word
from coin_games_gui.match.throws import THROW_ART, throw_names
from coin_games_gui.rules.duel import RPS
from coin_games_gui.slides.pictures import draw_key, draw_panel
from coin_games_gui.slides.slide import Choice, Picture, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_text, square
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, percent, tr

# For each puzzle, the sets of stakes to deal from. Which throw gets which stake is dealt too.
_STAKES = (
    ((2, 1, 1),),
    ((3, 1, 1), (3, 3, 1), (2, 2, 1)),
    ((1, 2, 3), (1, 2, 4), (1, 3, 4)),
    ((4, 6, 10), (6, 9, 15), (6, 8, 10), (8, 10, 12)),
)
_MOST_OF_A_THROW, _TEST, _TEST_MS = 6, "!", 600
_REMOVING = dict(zip("123", RPS.moves, strict=True))
_ROWS = [QRectF(2, 28 + row * 85, 338, 81) for row in range(3)]
Amounts = Mapping[str, int]


def _beaten_by(throw: str) -> str:
    return RPS.counter(RPS.counter(throw))


def _bag_after(moves: str) -> dict[str, int]:
    bag = dict.fromkeys(RPS.moves, 1)
    for move in moves.replace(_TEST, ""):
        throw, change = (_REMOVING[move], -1) if move in _REMOVING else (move, 1)
        bag[throw] = min(_MOST_OF_A_THROW, max(1, bag[throw] + change))
    return bag


def _ledger(reply: str, bag: Amounts, stakes: Amounts) -> tuple[int, int]:
    """The points of the player, and of the reply, if it meets each throw in the bag once."""
    return bag[RPS.counter(reply)] * stakes[RPS.counter(reply)], bag[_beaten_by(reply)] * stakes[reply]


def _gain(bag: Amounts, stakes: Amounts, reply: str) -> int:
    yours, its = _ledger(reply, bag, stakes)
    return its - yours


def _stake_in_words(throw: str, stakes: Amounts) -> str:
    return tr("{throw} wins {n} points", "", stakes[throw], throw=throw_names()[throw])


def _minus(row: QRectF) -> QRectF:
    return QRectF(row.right() - 46, row.top() + 8, 38, row.height() - 16)


def _draw_ledger(painter: QPainter, row: QRectF, reply: str, bag: Amounts, stakes: Amounts, time: float) -> None:
    """A block for each win, as wide as it pays: the player's above, and the Oracle's below."""
    palette, points = colors(), _ledger(reply, bag, stakes)
    unit = min(34, 170 / max(max(_ledger(each, bag, stakes)) for each in RPS.moves))
    wins = ((bag[RPS.counter(reply)], stakes[RPS.counter(reply)]), (bag[_beaten_by(reply)], stakes[reply]))
    for seat, (count, stake) in enumerate(wins):
        top, ink = row.top() + 10 + seat * 33, palette.of_seat(seat)
        draw_art(
            painter,
            THROW_ART[_beaten_by(reply) if seat else RPS.counter(reply)],
            square(QPointF(row.left() + 88, top + 14), 30),
        )
        for win in range(count):
            block = QRectF(row.left() + 108 + win * stake * unit * time, top + 2, stake * unit * time - 2, 24)
            draw_box(painter, block, 4, ink)
            if time == 1:
                draw_text(painter, block, number(stake), 15, palette.on_seat, bold=True)
        draw_text(
            painter, QRectF(row.right() - 40, top, 34, 28), number(round(points[seat] * time)), 20, ink, bold=True
        )


def _draw(bag: Amounts, stakes: Amounts, is_tested: bool, painter: QPainter, time: float) -> None:
    palette = colors()
    draw_text(painter, QRectF(6, 0, 330, 24), tr("Your bag: you draw from it blindly"), 17, palette.you, LEFT, True)
    draw_text(painter, QRectF(352, 0, 314, 24), tr("If the Oracle always throws…"), 17, palette.opponent, LEFT, True)
    for row, (key, throw) in zip(_ROWS, _REMOVING.items(), strict=True):
        draw_panel(painter, row)
        ink = palette.prize if stakes[throw] > 1 else palette.muted
        draw_text(
            painter,
            QRectF(row.left() + 12, row.top() + 3, 276, 24),
            _stake_in_words(throw, stakes),
            17,
            ink,
            LEFT,
            True,
        )
        for place in range(bag[throw]):
            draw_art(painter, THROW_ART[throw], square(QPointF(row.left() + 34 + place * 46, row.top() + 52), 48))
        draw_box(painter, _minus(row), 10, palette.raised, palette.line)
        draw_text(painter, _minus(row).adjusted(0, 0, 0, -26), "−", 24, palette.text, bold=True)
        draw_key(painter, _minus(row).center() + QPointF(0, 16), key)
        reply_row = QRectF(348, row.top(), 320, row.height())
        draw_panel(
            painter, reply_row, palette.opponent if is_tested and time == 1 and _gain(bag, stakes, throw) > 0 else None
        )
        draw_art(painter, THROW_ART[throw], square(QPointF(reply_row.left() + 38, row.center().y()), 58))
        if is_tested:
            _draw_ledger(painter, reply_row, throw, bag, stakes, time)
        else:
            draw_text(painter, reply_row.adjusted(70, 0, 0, 0), "?", 30, palette.muted, bold=True)


def _advice(puzzle: int, stakes: Amounts) -> str:
    return (
        tr(
            "Today a win with {throw} pays double, for both of us. "
            "Add throws to your bag, until no throw of mine gains on it.",
            throw=throw_word(max(stakes, key=stakes.__getitem__)),
        ),
        tr("New stakes. I shall look in your bag and pick my best reply, so leave me none."),
        tr("Now all three stakes differ. Which throw keeps each big winner in check?"),
        tr("High stakes, and the same small bag. Only the proportions matter."),
    )[puzzle]


def fill_bag(solving: Solving) -> Slide:
    rng, bag, is_tested = Random(solving.seed), _bag_after(solving.moves), solving.moves.endswith(_TEST)
    stakes = dict(zip(rng.sample(RPS.moves, 3), rng.choice(_STAKES[solving.number]), strict=True))
    spoken = [
        tr("{stake}, and your bag holds {count}.", stake=_stake_in_words(throw, stakes), count=bag[throw])
        for throw in RPS.moves
    ]
    picture = Picture(partial(_draw, bag, stakes, is_tested), " ".join(spoken))
    choices = throw_choices(solving.move)
    for row, (key, throw) in zip(_ROWS, _REMOVING.items(), strict=True):
        choices.append(
            Choice(tr("Take out: {throw}", throw=throw_word(throw)), key, solving.move(key), spot=_minus(row))
        )
    choices.append(Choice(tr("Test it"), ENTER, solving.move(_TEST), cue=Cue.SHAKE))
    if not is_tested:
        return Slide(_advice(solving.number, stakes), picture, choices)
    reply = max(RPS.moves, key=partial(_gain, bag, stakes))
    if _gain(bag, stakes, reply) > 0:
        yours, its = _ledger(reply, bag, stakes)
        facts = {
            "reply": throw_word(reply),
            "prey": throw_word(_beaten_by(reply)),
            "guard": throw_word(RPS.counter(reply)),
        }
        says = tr(
            "Then I throw {reply}. It wins {its} from your {prey}, and loses only {yours} to your {guard}.",
            its=its,
            yours=yours,
            **facts,
        )
        return Slide(says, picture, choices, suspense_ms=_TEST_MS, **reaction(False))
    richest = max(stakes, key=stakes.__getitem__)
    says = tr(
        "Nothing gains on that! No throw pays more than {rich}, so {guard} must keep it in check: "
        "here, {share} of the time.",
        rich=throw_word(richest),
        guard=throw_word(RPS.counter(richest)),
        share=percent(bag[RPS.counter(richest)] / sum(bag.values())),
    )
    return Slide(says, picture, suspense_ms=_TEST_MS, done=True, **reaction(True))


STOP = Stop(
    "find-the-mix",
    lambda: tr("Find the mix"),
    lambda: tr("When one throw pays more, it is the throw that beats it that you should play more often."),
    ORACLE,
    fill_bag,
    (2, 1, 1),
)
