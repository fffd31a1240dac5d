"""The player hammers coins until patterns that lose with a fair coin win: first in plain view, and then unseen."""

from functools import cache, partial
from itertools import permutations
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import draw_pattern
from coin_games_gui.games.penney.stops.champion import champion
from coin_games_gui.games.penney.stops.coach import COACH
from coin_games_gui.games.penney.stops.hammer import Anvil, BentRace
from coin_games_gui.games.penney.stops.lanes import HEADING, LANES, TEST, TEST_MS, draw_races, races_box, trial_choice
from coin_games_gui.rules.coin import HEADS, TAILS, other_side
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture, Retry, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import LEFT, draw_text, square, text_width
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_HARDEST, _CLEAR_WIN = 4, 58
_ANVILS = [Anvil(keys, QPointF(268, box.center().y())) for keys, box in zip(("12", "34", "56"), LANES, strict=True)]


def _lean(pattern: str, bend: int) -> tuple[int, int]:
    """How many of the common side it holds, and how many it opens with."""
    common = HEADS if bend > 0 else TAILS
    return pattern.count(common), len(pattern) - len(pattern.lstrip(common))


@cache
def _upsets(length: int, bends: tuple[int, ...]) -> list[BentRace]:
    """Races that are lost with a fair coin and clearly won with their bend, which is the first of `bends` that wins."""
    found = []
    for yours, rival in permutations(all_sequences(length), 2):
        race = next((each for bend in bends if (each := BentRace(yours, rival, bend)).is_won), None)
        if race and BentRace(yours, rival, 0).wins < 50 and race.wins >= _CLEAR_WIN:
            found.append(race)
    return found


def _is_worth_calling(race: BentRace) -> bool:
    """Only one way wins, comparing the two patterns tells which, and a glance at the player's own does not."""
    yours, rival = _lean(race.yours, race.bend), _lean(race.rival, race.bend)
    return yours > rival and yours[0] <= max(2, rival[0]) and not race._replace(bend=-race.bend).is_won


def _deal(rng: Random, upsets: list[BentRace], alike: int = 0) -> list[BentRace]:
    """They bend both ways, none is another's mirror image, and in at least `alike` both hold the same coins."""
    while True:
        races = rng.sample(upsets, len(LANES))
        patterns = {each for race in races for each in (race.yours, "".join(map(other_side, race.yours)))}
        has_alike = sum(sorted(race.yours) == sorted(race.rival) for race in races) >= alike
        if has_alike and len(patterns) == 2 * len(races) and len({race.bend > 0 for race in races}) > 1:
            return races


def _draw(races: list[BentRace], heading: str, blows: int, are_shown: bool, painter: QPainter, time: float) -> None:
    draw_text(painter, HEADING, heading, 17, colors().text, LEFT, True)
    for blow in range(blows):
        draw_art(painter, "hammer", square(QPointF(text_width(heading, 17, True) + 34 + blow * 24, 12), 26))
    for box, anvil, race in zip(LANES, _ANVILS, races, strict=True):
        draw_panel(painter, box, colors().you if are_shown and race.is_won and time == 1 else None)
        for seat, pattern in enumerate((race.yours, race.rival)):
            draw_pattern(painter, QPointF(80, box.top() + 22 + 37 * seat), pattern, 28, seat)
        anvil.draw(painter, race.bend)
        draw_races(painter, races_box(box), race.wins if are_shown else None, time, are_shown and race.is_won)


def _picture(races: list[BentRace], heading: str, blows: int, are_shown: bool) -> Picture:
    spoken = " ".join([f"{heading}.", *(race.words(are_shown) for race in races)])
    return Picture(partial(_draw, races, heading, blows, are_shown), spoken)


def _bent(dealt: list[BentRace], moves: str, force: int) -> list[BentRace]:
    return [
        race._replace(bend=anvil.bend_after(moves, force, _HARDEST)) for race, anvil in zip(dealt, _ANVILS, strict=True)
    ]


def _hammer_away(solving: Solving) -> Slide:
    dealt = _deal(Random(solving.seed), _upsets(3, (1, -1, 2, -2, 3, -3)))
    races, left = _bent(dealt, solving.moves, 1), sum(abs(race.bend) for race in dealt) - len(solving.moves)
    picture = _picture(races, tr("Blows left: {count}", count=left), left, are_shown=True)
    if all(race.is_won for race in races):
        says = tr("Three losers, turned into winners! Which pattern is better depends on the coin.")
        return Slide(says, picture, done=True, **reaction(True))
    if not left:
        says = tr(
            "Out of blows! Every one must help: bend each coin the right way, and only until you win more than half."
        )
        return Slide(says, picture, retry=Retry.SAME, **reaction(False))
    says = tr(
        "With a fair coin, each of your blue patterns wins less than half. "
        "Hammer the coins until all three win more than half!"
    )
    return Slide(says, picture, [each for anvil in _ANVILS for each in anvil.choices(solving)])


def _call_it(solving: Solving) -> Slide:
    dealt = _deal(Random(solving.seed), list(filter(_is_worth_calling, _upsets(4, (_HARDEST, -_HARDEST)))), alike=2)
    races, is_run = _bent(dealt, solving.moves, 2 * _HARDEST), solving.moves.endswith(TEST)
    picture = _picture(races, tr("One blow bends a coin to 90%"), 0, is_run)
    if not is_run or not all(race.bend for race in races):
        says = tr(
            "No peeking now, and counting heads won’t always tell you. "
            "Bend each coin so that your blue pattern wins more than half, and then race!"
        )
        choices = [each for anvil in _ANVILS for each in anvil.choices(solving)]
        return Slide(says, picture, [*choices, trial_choice(solving, tr("Race them"))], suspense_ms=TEST_MS * is_run)
    if lost := next((race for race in races if not race.is_won), None):
        says = tr(
            "{yours} needed a bend towards {side}. "
            "Waiting for the rare side is what takes time, so you want to need it less than I do, or later.",
            yours=coin_letters(lost.yours),
            side=coin_letters(HEADS if lost.bend < 0 else TAILS),
        )
        return Slide(says, picture, suspense_ms=TEST_MS, retry=Retry.AFRESH, **reaction(False))
    says = tr("Three right calls! Each time, yours had more of the common side than mine, or had it sooner.")
    return Slide(says, picture, suspense_ms=TEST_MS, done=True, **reaction(True))


STOP = Stop(
    "bent-coin",
    lambda: tr("The bent coin"),
    lambda: tr("Bend the coin, and a losing pattern can become the winner."),
    COACH,
    lambda solving: (_hammer_away, _call_it, champion)[solving.number](solving),
)
