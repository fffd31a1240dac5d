"""The player hammers coins until patterns that lose with a fair coin win. Each blow shifts the chance by a tenth."""

from functools import cache, lru_cache, partial
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import draw_pattern
from coin_games_gui.games.penney.stops.coach import COACH
from coin_games_gui.games.penney.stops.hammer import Anvil, bends_after, draw_blows
from coin_games_gui.games.penney.stops.lanes import (
    LANES,
    TEST,
    TEST_MS,
    Flippable,
    draw_races,
    last_tested,
    races_box,
    trial_choice,
    wins_in_100,
    wins_in_words,
)
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_HALF, _CHAMPIONS_BLOWS = 50, 2
_ANVILS = [Anvil(keys, QPointF(268, box.center().y())) for keys, box in zip(("12", "34", "56"), LANES, strict=True)]
_ONE_ANVIL = Anvil("56", QPointF(122, 216))


class BentRace(NamedTuple):
    """`bend` counts the blows towards heads. Those towards tails count as less than none."""

    yours: str
    rival: str
    bend: int

    @property
    def wins(self) -> int:
        return wins_in_100(self.yours, self.rival, _HALF + 10 * self.bend)


def _opening_run(pattern: str, side: str) -> int:
    return len(pattern) - len(pattern.lstrip(side))


@cache
def _upsets(length: int) -> list[BentRace]:
    """Races that are lost with a fair coin, each with the least bend that wins it.

    The longer patterns hold the same coins as their rivals, so that only the order can tell which way to bend.
    """
    found = []
    for yours, rival in permutations(all_sequences(length), 2):
        if (length > 3 and sorted(yours) != sorted(rival)) or wins_in_100(yours, rival) >= _HALF:
            continue
        bent = (BentRace(yours, rival, bend) for bend in (1, -1, 2, -2, 3, -3, 4, -4))
        if race := next((each for each in bent if each.wins > _HALF), None):
            side = HEADS if race.bend > 0 else TAILS
            if length == 3 or _opening_run(yours, side) > _opening_run(rival, side):
                found.append(race)
    return found


def _deal_upsets(rng: Random, length: int) -> list[BentRace]:
    while True:
        races = rng.sample(_upsets(length), len(LANES))
        if len({race.bend for race in races}) == len(races) and len({race.bend > 0 for race in races}) > 1:
            return races


@cache
def _beating(rival: str) -> frozenset[tuple[str, int]]:
    bends = range(-_CHAMPIONS_BLOWS, _CHAMPIONS_BLOWS + 1)
    return frozenset(
        each for each in product(all_sequences(4), bends) if BentRace(each[0], rival, each[1]).wins > _HALF
    )


@lru_cache(maxsize=2)
def _deal_rivals(seed: str) -> list[str]:
    """Three patterns that no pattern beats with a fair coin, but a few do with a bent one."""
    rng = Random(seed)
    while True:
        rivals = rng.sample(all_sequences(4), len(LANES))
        winners = frozenset.intersection(*map(_beating, rivals))
        if 0 < len(winners) <= 5 and all(bend and len(set(pattern)) > 1 for pattern, bend in winners):
            return rivals


def _draw_upsets(races: list[BentRace], shown: list[int | None], left: int, painter: QPainter, time: float) -> None:
    draw_blows(painter, left)
    for box, anvil, race, wins in zip(LANES, _ANVILS, races, shown, strict=True):
        is_won = (wins or 0) > _HALF
        draw_panel(painter, box, colors().you if is_won and time == 1 else None)
        for seat, pattern in enumerate(race[:2]):
            draw_pattern(painter, QPointF(80, box.top() + 22 + 37 * seat), str(pattern), 27, seat)
        anvil.draw(painter, race.bend)
        draw_races(painter, races_box(box), wins, time, is_won)


def _draw_champion(
    champion: Flippable,
    moves: str,
    races: list[BentRace],
    shown: list[int | None],
    left: int,
    painter: QPainter,
    time: float,
) -> None:
    draw_blows(painter, left)
    draw_panel(painter, QRectF(2, 28, 240, 251))
    champion.draw(painter, moves)
    _ONE_ANVIL.draw(painter, races[0].bend)
    for box, race, wins in zip(LANES, races, shown, strict=True):
        is_won = (wins or 0) > _HALF
        draw_panel(painter, box.adjusted(246, 0, 0, 0), colors().you if is_won and time == 1 else None)
        draw_pattern(painter, QPointF(320, box.center().y()), race.rival, 29, 1)
        draw_races(painter, races_box(box), wins, time, is_won)


def _remark(race: BentRace, needed: int | None) -> str:
    facts = {"yours": coin_letters(race.yours), "rival": coin_letters(race.rival), "wins": race.wins}
    if needed is None:
        return tr("{yours} wins only {wins} against my {rival}. Does mine end the way yours begins?", **facts)
    if race.bend * needed > 0:
        return tr("That’s the right way for {yours}, but {wins} is not over half. It needs a harder bend.", **facts)
    return tr(
        "{yours} wins only {wins} against my {rival}. Which side must come often, for yours to get away first?", **facts
    )


def _words(number: int) -> tuple[str, str]:
    """What Penny asks, and what she says once it is done."""
    return (
        (
            tr(
                "With a fair coin, your blue pattern loses all three races. "
                "Hammer each coin until you win more than half!"
            ),
            tr("Three losers, turned into winners! Which pattern is better depends on the coin."),
        ),
        (
            tr("Now your pattern and mine hold the very same coins, in another order. Which way will you bend?"),
            tr("Same coins, other order! Each of your winners opens with more of the common side than mine does."),
        ),
        (
            tr(
                "With a fair coin, no pattern beats all three of mine. "
                "Build one pattern, and bend one coin, so that it does!"
            ),
            tr("One pattern beats all three! No fair coin could have done that for you."),
        ),
    )[number]


def bend(solving: Solving) -> Slide:
    champion, needed = None, list[int | None]([None] * len(LANES))
    if solving.number == 2:
        rivals, anvils, blows = _deal_rivals(solving.seed), [_ONE_ANVIL], _CHAMPIONS_BLOWS
        champion = Flippable("HHHH", "1234", QPointF(122, 104))
        dealt = [BentRace(champion.dealt, rival, 0) for rival in rivals]
    else:
        dealt, anvils = _deal_upsets(Random(solving.seed), 5 if solving.number else 3), _ANVILS
        blows, needed = sum(abs(race.bend) for race in dealt), [race.bend for race in dealt]

    def races_after(moves: str) -> list[BentRace]:
        bends = bends_after(anvils, moves, blows)
        if champion:
            return [BentRace(champion.after(moves), race.rival, bends[0]) for race in dealt]
        return [race._replace(bend=each) for race, each in zip(dealt, bends, strict=True)]

    moves, tested = solving.moves, last_tested(solving.moves)
    races, left = races_after(moves), blows - sum(map(abs, bends_after(anvils, moves, blows)))
    # A lane keeps its result until its race is changed.
    shown = [race.wins if tested is not None and race in races_after(tested) else None for race in races]
    spoken = [tr("Blows left: {count}", count=left) + ".", champion.words(moves) if champion else ""]
    spoken += [
        tr(
            "{yours} against {rival}, {heads}% heads:",
            yours=coin_letters(race.yours),
            rival=coin_letters(race.rival),
            heads=_HALF + 10 * race.bend,
        )
        + f" {wins_in_words(wins)}."
        for race, wins in zip(races, shown, strict=True)
    ]
    draw = partial(_draw_champion, champion, moves) if champion else _draw_upsets
    picture = Picture(partial(draw, races, shown, left), " ".join(spoken))
    choices = [
        *(champion.choices(solving) if champion else ()),
        *(each for anvil in anvils for each in anvil.choices(solving)),
    ]
    choices.append(trial_choice(solving, tr("Race them")))
    says, praise = _words(solving.number)
    if not moves.endswith(TEST):
        if moves and races == races_after(moves[:-1]) and not left:
            says = tr("No blows are left. Hammer a coin back the other way, and you get that blow back.")
        return Slide(says, picture, choices)
    for race, each in zip(races, needed, strict=True):
        if race.wins <= _HALF:
            return Slide(_remark(race, each), picture, choices, cue=Cue.LAND, suspense_ms=TEST_MS)
    return Slide(praise, picture, suspense_ms=TEST_MS, done=True, **reaction(True))


STOP = Stop(
    "bent-coin",
    lambda: tr("The bent coin"),
    lambda: tr("Bend the coin, and a losing pattern can become the winner."),
    COACH,
    bend,
)
