"""The rounds that a player finds already played, and par for finishing from there.

Everyone must get the same opening, in every release, so a test pins what this search finds.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from coin_games_gui.machines.engine.dealing import first_puzzle
from coin_games_gui.machines.engine.machine import Machine, case_after, evidence_in, hashed
from coin_games_gui.machines.engine.rule import THROWS
from coin_games_gui.machines.engine.solver import Suspects, is_proved, suspects_after
from coin_games_gui.machines.engine.standing import HANDFUL, standing_rules
from coin_games_gui.machines.engine.steering import luck, throws_needed
from coin_games_gui.rules.duel import RPS, Round

LENGTHS, PARS = range(7, 14), range(3, 7)
# Luck is the chance that random throws prove the rule within par. The search accepts the first figure, and stops
# looking at the second. A cycle brings each case round by itself, which leaves more to luck whatever the opening.
_LUCK, _LUCK_IN_A_CYCLE = (0.3, 0.2), (0.45, 0.45)
_GAMES, _FEWEST_RULES = 400, 3
# The first machine's opening settles two lines, and leaves two pieces for the third.
_FIRST_THROWS = "RPRSRP"


class Opening(NamedTuple):
    """`throws` are the player's side of it. `par` counts only the throws that come after."""

    throws: str
    par: int


def _positions(machine: Machine) -> Iterator[tuple[Sequence[Round], Suspects]]:
    """The unproved positions of many trial games. Some games test often and others seldom, for variety."""
    # Python promises the same `random()` from a seed in every version, but not the same `choice` or `shuffle`.
    chance = Random(hashed(machine.seed, "opening")).random
    for _ in range(_GAMES):
        rounds: list[Round] = []
        eagerness, suspects = chance(), suspects_after(rounds, machine.toolbox)
        for played in range(LENGTHS[-1]):
            its, order = machine.throw(rounds), sorted(THROWS, key=lambda _: chance())
            if played >= machine.toolbox.warm_up:
                case = case_after(rounds, played)
                suspects = suspects.after(case, its)
                if is_proved(machine, suspects):
                    break
                if chance() < eagerness:
                    order.sort(key=lambda yours: -len(suspects.expect(case.after(yours, its))))
            rounds.append(RPS.judge(order[0], its))
            if len(rounds) in LENGTHS:
                yield rounds, suspects


class _Rank(NamedTuple):
    """The flaws of an opening, the worst first, so that the least rank is the best."""

    too_many_rules: bool
    bad_par: bool
    excess_luck: float
    # A person who has found one rule easily overlooks these two kinds of rival.
    mixes_questions: bool
    has_idle_exception: bool
    # Then the first throw could not be chosen for a reason.
    begins_with_test: bool
    # Any round under an empty line is a test, so there would be none to design.
    has_empty_line: bool
    too_few_rules: bool
    luck: float


def _rank_before_play(machine: Machine, rounds: Sequence[Round], suspects: Suspects) -> _Rank:
    """Par and luck are slow to work out, so here they count as flawless."""
    rules, question = standing_rules(machine, suspects), machine.rule.question
    evidence, case = evidence_in(rounds, machine.toolbox), case_after(rounds, len(rounds))
    return _Rank(
        too_many_rules=len(rules) > HANDFUL,
        bad_par=False,
        excess_luck=0,
        mixes_questions=len({each.question for each in rules}) > 1,
        has_idle_exception=machine.toolbox.has_quirk and not all(each.quirk for each in rules),
        begins_with_test=len(suspects.expect(case)) > 1,
        has_empty_line=len({question.answer(each.case) for each in evidence}) < question.answers,
        too_few_rules=len(rules) < _FEWEST_RULES,
        luck=0,
    )


@lru_cache(maxsize=32)
def opening_of(machine: Machine) -> Opening:
    """The opening that leaves a handful of rules, a par of a few throws, and little to luck."""
    if machine == first_puzzle().machine:
        return Opening(_FIRST_THROWS, 2)
    most_luck, little_luck = _LUCK_IN_A_CYCLE if machine.toolbox.period > 1 else _LUCK
    best: tuple[_Rank, Opening] | None = None
    for rounds, suspects in _positions(machine):
        rank, played, case = _rank_before_play(machine, rounds, suspects), len(rounds), case_after(rounds, len(rounds))
        if best and rank >= best[0]:
            continue
        par = throws_needed(machine, suspects, case, played, PARS[-1])
        lucky = luck(machine, suspects, case, played, par) if par in PARS else 1
        rank = rank._replace(bad_par=par not in PARS, excess_luck=max(0, lucky - most_luck), luck=lucky)
        if not best or rank < best[0]:
            best = rank, Opening("".join(each.move for each in rounds), par)
        if not any(rank[:-1]) and lucky <= little_luck:
            break
    if best:
        return best[1]
    # A built machine can be so simple that every trial game proves it before an opening would end.
    return Opening(THROWS[: machine.toolbox.warm_up], PARS[-1])
