"""One of several robots picks Tock's throws. The player stages rounds that tell them apart, then names the robot.

Tock answers only a round that would expose any of them. A poor test never succeeds by luck, and gives nothing away.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from random import Random

from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.stops.habits import SHAKE_MS
from coin_games_gui.games.rps.stops.line_up import Staged, cell_of, line_up, suspect_name
from coin_games_gui.machines.engine.rule import THROWS, MachineRule, Piece, Question, Source
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.machines.screens.wording import throw_word
from coin_games_gui.slides.slide import Choice, Retry, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import tr

_YOURS, _ITS, _RESULT = Question.YOUR_THROW, Question.ITS_THROW, Question.WHO_WON
# For each case: what each robot looks at, the rounds to stage, and how many of the nine first rounds may lead to proof.
_CASES = (
    ((_RESULT, _RESULT), 1, 3),
    ((_YOURS, _ITS, _ITS), 1, 1),
    ((_YOURS, _ITS, _RESULT), 1, 1),
    ((_YOURS, _YOURS, _ITS, _RESULT, _RESULT), 2, 5),
    ((_YOURS, _YOURS, _ITS, _ITS, _RESULT, _RESULT), 2, 3),
)
_ROUNDS = [Staged(yours, its) for yours, its in product(THROWS, repeat=2)]
# A robot with one answer to everything would need no reading.
_TABLES = [
    tuple(Piece(Source.NOTHING, step) for step in steps) for steps in product(range(3), repeat=3) if len(set(steps)) > 1
]


def _by_answer(rules: Sequence[MachineRule], staged: Staged) -> dict[str, list[MachineRule]]:
    groups: dict[str, list[MachineRule]] = {}
    for rule in rules:
        groups.setdefault(rule.throw(staged.case), []).append(rule)
    return groups


def _good_rounds(rules: Sequence[MachineRule], left: int) -> list[Staged]:
    """Those after which `left` more rounds are sure to leave one robot."""
    return [each for each in _ROUNDS if all(_can_be_told(group, left) for group in _by_answer(rules, each).values())]


def _can_be_told(rules: Sequence[MachineRule], left: int) -> bool:
    return len(rules) == 1 or (len(rules) <= 3**left and bool(_good_rounds(rules, left - 1)))


@lru_cache(maxsize=2)
def _deal(seed: str, number: int) -> tuple[list[MachineRule], MachineRule]:
    """The suspects, and the guilty one. Where there are two rounds to stage, a good first one never singles it out."""
    rng, (questions, rounds, most) = Random(seed), _CASES[number]
    while True:
        rules = [MachineRule(question, rng.choice(_TABLES)) for question in questions]
        good, guilty = _good_rounds(rules, rounds - 1), rng.choice(rules)
        is_exposed = rounds > 1 and any([guilty] in _by_answer(rules, each).values() for each in good)
        # Pressing one key again and again stages a tie, which must not be the one round that works.
        is_free = len(good) == 1 and good[0].yours == good[0].its
        if 0 < len(good) <= most and not is_exposed and not is_free:
            return rng.sample(rules, len(rules)), guilty


def _stage_rounds(
    rules: list[MachineRule], guilty: MachineRule, throws: str, count: int
) -> tuple[list[Staged], list[MachineRule]]:
    """The staged rounds, of which the good ones have an answer, and the robots that fit those answers."""
    rounds = [Staged(*throws[start : start + 2]) for start in range(0, 2 * count, 2)]
    for place, staged in enumerate(rounds):
        if staged in _good_rounds(rules, count - place - 1):
            rounds[place] = staged._replace(answer=guilty.throw(staged.case))
            rules = _by_answer(rules, staged)[rounds[place].answer]
    return rounds, rules


def _advice(number: int) -> str:
    return (
        tr(
            "I’m Tock, and one of these robots picks my next throw, by the card beneath it. "
            "Set up a round that they answer differently: your throw first."
        ),
        tr("Three suspects, and two of them watch my throw. Set up the round that gets three different answers."),
        tr("Now one of them watches who wins. Only one round out of nine tells all three apart."),
        tr("Five suspects, and two rounds to set up. Split them well with the first."),
        tr("Six suspects, and two rounds. Choose a first round that leaves you a way to finish, whatever I answer."),
    )[number]


def question_them(solving: Solving) -> Slide:
    (rules, guilty), count, moves = _deal(solving.seed, solving.number), _CASES[solving.number][1], solving.moves
    throws = "".join(filter(str.isalpha, moves))
    rounds, fitting = _stage_rounds(rules, guilty, throws, count)
    tested = next((each for each in reversed(rounds) if each.its), None)
    freed = [place for place, rule in enumerate(rules) if rule not in fitting]
    if tested and not tested.answer:
        left, groups = count - len(throws) // 2, _by_answer(fitting, tested)
        shared = next(answer for answer, group in groups.items() if not _can_be_told(group, left))
        says = tr(
            "{count} suspects would answer that with {throw}, and then you couldn’t tell them apart. "
            "Try another round.",
            count=len(groups[shared]),
            throw=throw_word(shared),
        )
        picture = line_up(rules, rounds, tested, freed)
        return Slide(says, picture, suspense_ms=SHAKE_MS, retry=Retry.SAME, **reaction(False))
    if len(fitting) > 1 and moves != throws:
        says = tr(
            "You can’t accuse anyone yet: {count} suspects still fit. Set up a round that tells them apart.",
            count=len(fitting),
        )
        return Slide(says, line_up(rules, rounds, tested, freed), retry=Retry.SAME, **reaction(False))
    if moves != throws:
        picture = line_up(rules, rounds, tested, freed, rules.index(guilty))
        if rules[int(moves[-1]) - 1] is guilty:
            return Slide(tr("Caught! Nobody else would have answered like that."), picture, done=True, **reaction(True))
        return Slide(
            tr("That one is innocent. Only the caged robot would have answered as I did."),
            picture,
            retry=Retry.AFRESH,
            **reaction(False),
        )
    choices = [
        Choice(suspect_name(place), str(place + 1), solving.move(str(place + 1)), spot=cell_of(place, len(rules)))
        for place in range(len(rules))
    ]
    if tested and len(fitting) == 1:
        says = tr(
            "Good test! I answered with {throw}, so click the robot who made me do it.", throw=throw_word(tested.answer)
        )
        earlier = _stage_rounds(rules, guilty, throws[:-2], count)[1]
        picture = line_up(rules, rounds, freed=[place for place, rule in enumerate(rules) if rule not in earlier])
        return Slide(says, picture, choices, cue=Cue.LAND, suspense_ms=SHAKE_MS)
    choices = [*throw_choices(solving.move), *choices]
    if len(throws) % 2:
        says = tr("You throw {throw}. Now pick my throw in that round, too.", throw=throw_word(throws[-1]))
        return Slide(says, line_up(rules, rounds, freed=freed), choices)
    if tested:
        says = tr(
            "That answer leaves {count} suspects. Set up one more round, and make them all disagree.",
            count=len(fitting),
        )
        return Slide(says, line_up(rules, rounds, freed=freed), choices, cue=Cue.LAND, suspense_ms=SHAKE_MS)
    return Slide(_advice(solving.number), line_up(rules, rounds), choices)


STOP = Stop(
    "two-suspects",
    lambda: tr("The suspects"),
    lambda: tr("The best test is the one on which your suspects disagree."),
    TOCK,
    question_them,
    (3, 1, 1),
)
