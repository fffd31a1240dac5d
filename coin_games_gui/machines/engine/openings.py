"""The rounds that a player finds already played, and par for finishing from there.

Everyone must get the same opening, in every release, so a test pins what this search finds.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from random import Random
from typing import NamedTuple

from coin_games_gui.machines.engine.dealing import first_puzzle
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.machine import Machine, case_after, evidence_in, hashed
from coin_games_gui.machines.engine.rule import THROWS, MachineRule
from coin_games_gui.machines.engine.solver import Suspects, is_proved, suspects_after
from coin_games_gui.machines.engine.standing import HANDFUL, MOST_WORDINGS, misfits_of, rules_in, standing_rules
from coin_games_gui.machines.engine.steering import chance_of_proof, throws_needed
from coin_games_gui.rules.duel import RPS, Round

LENGTHS, PARS = range(7, 14), range(3, 7)
# Luck is the chance that random throws prove the rule within par. The search accepts the first figure, and stops
# looking at the second. A cycle brings each case round by itself, which leaves more to luck whatever the opening.
_LUCK, _LUCK_IN_A_CYCLE = (0.3, 0.15), (0.45, 0.45)
_GAMES, _FEWEST_RULES = 300, 3
# After this many positions, an opening with only minor flaws will do.
_PATIENCE = 700
# The first machine's opening settles two lines, and leaves two pieces for the third.
_FIRST_THROWS = "RPRSRP"


class Opening(NamedTuple):
    """`throws` are the player's side of it. `par` counts only the throws that come after."""

    throws: str
    par: int


def _positions(machine: Machine, longest: int) -> Iterator[tuple[Sequence[Round], Suspects]]:
    """The unproved positions of many trial games. Some games test often and others seldom, for variety."""
    # Python promises the same `random()` from a seed in every version, but not the same `choice` or `shuffle`.
    chance = Random(hashed(machine.seed, "opening")).random
    for _ in range(_GAMES):
        rounds: list[Round] = []
        eagerness, suspects = chance(), suspects_after(rounds, machine.toolbox)
        for played in range(longest):
            its, order = machine.throw(rounds), sorted(THROWS, key=lambda _: chance())
            if played >= machine.toolbox.warm_up:
                case = case_after(rounds, played)
                suspects = suspects.after(case, its)
                if is_proved(machine, suspects):
                    break
                if chance() < eagerness:
                    order.sort(key=lambda yours: -len(suspects.expect(case.after(yours, its))))
            rounds.append(RPS.judge(order[0], its))
            if len(rounds) >= LENGTHS[0]:
                yield rounds, suspects


class _Rank(NamedTuple):
    """The flaws of an opening, the worst first, so that the least rank is the best. Unknown ones count as absent."""

    too_many_rules: bool = False
    bad_par: bool = False
    excess_luck: float = 0
    # A person who has found one rule easily overlooks these two kinds of rival, unless the day is about them.
    mixes_questions: bool = False
    has_idle_exception: bool = False
    spares_the_twist: bool = False
    one_throw_will_do: bool = False
    # Any round under an empty line is a test, so there would be none to design.
    has_empty_line: bool = False
    too_few_rules: bool = False
    # In a cycle, a long par only adds throws that wait for a case to come round. Sunday's machine deserves one.
    ill_paced: bool = False
    luck: float = 0


# Any rank below this has only minor flaws.
_LEAST_SERIOUS = _Rank(spares_the_twist=True)


def _share(rules: Mapping[MachineRule, int], machine: Machine, part: Callable[[MachineRule], object]) -> bool:
    """Whether the rules can all be worded so that this part of them is the same."""
    return bool(set.intersection(*({*map(part, rules_in(each, machine.toolbox))} for each in rules.values())))


def _twist_is_settled(machine: Machine, rounds: Sequence[Round], rules: Mapping[MachineRule, int]) -> bool:
    """Whether the rules agree on what the day is about: the question, the exception or the lies."""
    if machine.toolbox.lies:
        return _share(rules, machine, lambda rule: tuple(misfits_of(rule, machine.toolbox, rounds)))
    if machine.toolbox.has_quirk:
        return _share(rules, machine, attrgetter("quirk"))
    return machine.toolbox is Grade.MIRROR.toolbox and _share(rules, machine, attrgetter("question"))


def _rank_and_par(
    machine: Machine, rounds: Sequence[Round], suspects: Suspects, best: _Rank
) -> tuple[_Rank, int] | None:
    """None if it is no better than `best`. The slowest checks come last, so that most openings never reach them."""
    question, played, case = machine.rule.question, len(rounds), case_after(rounds, len(rounds))
    lines = {question.answer(each.case) for each in evidence_in(rounds, machine.toolbox)}
    rank = _Rank(suspects.rules.bit_count() > MOST_WORDINGS, has_empty_line=len(lines) < question.answers)
    if rank >= best:
        return None
    par = throws_needed(machine, suspects, case, played, PARS[-1])
    chance = partial(chance_of_proof, machine, suspects, case, played)
    rank = rank._replace(
        bad_par=par not in PARS,
        one_throw_will_do=any(chance(throw * par) for throw in THROWS),
        ill_paced=par > 4 if machine.toolbox.period > 1 else (machine.toolbox is Grade.MASTER.toolbox and par < 5),
    )
    if rank >= best:
        return None
    luck = chance([THROWS] * par) if par <= PARS[-1] else 1
    rank = rank._replace(excess_luck=max(0, luck - _luck_limits(machine)[0]), luck=luck)
    if rank >= best:
        return None
    rules = standing_rules(suspects, rounds)
    rank = rank._replace(
        too_many_rules=len(rules) > HANDFUL,
        mixes_questions=machine.toolbox is not Grade.MIRROR.toolbox
        and not _share(rules, machine, attrgetter("question")),
        spares_the_twist=_twist_is_settled(machine, rounds, rules),
        has_idle_exception=machine.toolbox.has_quirk and not all(each.quirk for each in rules),
        too_few_rules=len(rules) < _FEWEST_RULES,
    )
    return (rank, par) if rank < best else None


def _luck_limits(machine: Machine) -> tuple[float, float]:
    return _LUCK_IN_A_CYCLE if machine.toolbox.period > 1 else _LUCK


@lru_cache(maxsize=32)
def opening_of(machine: Machine) -> Opening:
    """The opening that leaves a handful of rules, a par of a few throws, and little to luck."""
    if machine == first_puzzle().machine:
        return Opening(_FIRST_THROWS, 2)
    longest = LENGTHS[-1]
    # A few of Sunday's machines need a longer opening to come down to a par within PARS.
    while (opening := _best_of(machine, longest)).par > PARS[-1]:
        longest += 1
    return opening


def _best_of(machine: Machine, longest: int) -> Opening:
    # A built machine can be so simple that every trial game proves it too soon. It gets only its warm-up.
    opening = Opening(THROWS[: machine.toolbox.warm_up], PARS[-1])
    best = _Rank(too_many_rules=True, bad_par=True, excess_luck=1)
    for tried, (rounds, suspects) in enumerate(_positions(machine, longest)):
        if found := _rank_and_par(machine, rounds, suspects, best):
            best, opening = found[0], Opening("".join(each.move for each in rounds), found[1])
        is_flawless = best <= _Rank(luck=_luck_limits(machine)[1])
        if is_flawless or (tried > _PATIENCE and best < _LEAST_SERIOUS):
            break
    return opening
