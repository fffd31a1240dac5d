"""The last level of "The bent coin": one pattern and one bend must beat three rivals."""

from functools import cache, lru_cache, partial
from itertools import product
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import draw_pattern
from coin_games_gui.games.penney.stops.hammer import Anvil, BentRace
from coin_games_gui.games.penney.stops.lanes import (
    HEADING,
    LANES,
    TEST,
    TEST_MS,
    Flippable,
    copied_in_words,
    draw_races,
    races_box,
    trial_choice,
)
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.painting import LEFT, draw_text
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_HARDEST = 2
_YOURS, _ANVIL = Flippable("HHHH", "1234", QPointF(122, 104)), Anvil("56", QPointF(122, 216))


@cache
def _beating(rival: str) -> frozenset[tuple[str, int]]:
    tries = product(all_sequences(4), range(-_HARDEST, _HARDEST + 1))
    return frozenset((yours, bend) for yours, bend in tries if BentRace(yours, rival, bend).is_won)


@lru_cache(maxsize=2)
def _deal(seed: str) -> list[str]:
    """Three patterns that no pattern beats with a fair coin, but a few do with a bent one."""
    rng = Random(seed)
    while True:
        rivals = rng.sample(all_sequences(4), len(LANES))
        winners = frozenset.intersection(*map(_beating, rivals))
        if 0 < len(winners) <= 5 and all(bend and len(set(pattern)) > 1 for pattern, bend in winners):
            return rivals


def _draw(races: list[BentRace], moves: str, painter: QPainter, time: float) -> None:
    draw_text(painter, HEADING, tr("This coin bends only as far as 70%"), 17, colors().text, LEFT, True)
    draw_panel(painter, QRectF(2, 28, 240, 251))
    _YOURS.draw(painter, moves)
    _ANVIL.draw(painter, races[0].bend)
    for box, race in zip(LANES, races, strict=True):
        is_won = moves.endswith(TEST) and race.is_won
        draw_panel(painter, box.adjusted(246, 0, 0, 0), colors().you if is_won and time == 1 else None)
        draw_pattern(painter, QPointF(320, box.center().y()), race.rival, 29, 1)
        draw_races(painter, races_box(box), race.wins if moves.endswith(TEST) else None, time, is_won)


def champion(solving: Solving) -> Slide:
    moves, is_run = solving.moves, solving.moves.endswith(TEST)
    races = [
        BentRace(_YOURS.after(moves), rival, _ANVIL.bend_after(moves, 1, _HARDEST)) for rival in _deal(solving.seed)
    ]
    picture = Picture(
        partial(_draw, races, moves), " ".join([_YOURS.words(moves), *(race.words(is_run) for race in races)])
    )
    choices = [*_YOURS.choices(solving), *_ANVIL.choices(solving), trial_choice(solving, tr("Race them"))]
    if not is_run:
        says = tr(
            "With a fair coin, no pattern beats all three of mine. "
            "Build one pattern, and bend one coin, so that it does!"
        )
        return Slide(says, picture, choices)
    if (worst := min(races, key=lambda race: race.wins)).is_won:
        says = tr("One pattern beats all three! No fair coin could have done that for you.")
        return Slide(says, picture, suspense_ms=TEST_MS, done=True, **reaction(True))
    says = tr(
        "{yours} wins only {wins} against my {rival}. Compare its end with the start of each of mine, and try again.",
        yours=coin_letters(worst.yours),
        rival=coin_letters(worst.rival),
        wins=worst.wins,
    )
    if any(race.yours == race.rival for race in races):
        says = copied_in_words()
    return Slide(says, picture, choices, cue=Cue.LAND, suspense_ms=TEST_MS)
