"""Finds a player's tell (their clearest habit) over many matches, and retires it once they have dropped it.

Finding: each habit's counts are summed over a pool of matches, and give a likelihood ratio of habit against chance.
Once the weighted mean of all the ratios reaches 1 / FALSE_ALARM_RATE, there is a tell.

Naming: a reaction is named only when the results explain the moves better than the player's own last moves do.
Against an opponent that reads the player the two go together, so later matches may still correct the cause.

Retiring: each later match adds to `doubt`, the log odds that the player now plays by chance, or takes from it. Doubt
restarts whenever it falls to zero (a CUSUM test). With enough of it the tell is retired, and the search begins again.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import exp, lgamma, log
from typing import NamedTuple

from coin_games_gui.rules import binomial
from coin_games_gui.rules.duel import MIND_READER, RPS, Duel, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.tells import FALSE_ALARM_RATE, Habit, Occasion, count, habits_of

# The strengths of habit that are tested: 0 would be pure chance, and 1 keeping to the habit every time.
_HABIT_STRENGTHS = (0.15, 0.3, 0.5, 0.8)
# The first pool holds every match of the search. Later pools leave out the past, which could dilute a new habit.
_FIRST_POOL_WEIGHT = 0.9
_MATCHES_BETWEEN_POOLS, _LATER_POOLS_KEPT = 10, 2
# The odds of the results against the player's own moves that it takes to name a reaction. A win needs most: a player
# often wins by an unexpected repeat and then ends the run, so a dislike of runs looks like switching after a win.
_ODDS_TO_NAME = {Occasion.LOSS: 2, Occasion.TIE: 10, Occasion.WIN: 30}
_ODDS_TO_KEEP_A_REACTION = 0.5
# In comparing causes, each rate starts at chance with the weight of this many cases.
_PRIOR_CASES = 10
_ODDS_TO_RETIRE, _FEWEST_MATCHES_TO_RETIRE = 100, 3
# A tell stays while luck would reach its recent count less often than this.
_LEAST_P_VALUE_TO_RETIRE = 0.1
# A tell's excess is its rate minus the chance rate. A player who still has the tell is expected to show this share
# of its earlier excess, kept within the bounds below.
_SHARE_OF_EXCESS_EXPECTED = 0.8
_LEAST_EXCESS, _MOST_EXCESS = 0.12, 0.25
# Progress must not look complete while the tell still stands.
_PROGRESS_CAP = 0.9

# The times that a habit was followed, and the cases in which it could have been.
Tally = tuple[int, int]


class Tell(NamedTuple):
    """The player followed `habit` in `times` of `cases`. A random player would do so at the rate `chance`."""

    habit: Habit
    times: int
    cases: int
    chance: float

    @property
    def reacts(self) -> bool:
        """Whether the habit is a reaction to winning, losing or a tie."""
        return self.habit.reacts


class Pool(NamedTuple):
    """A tally for each of `habits_of(duel)`, summed over consecutive matches. `share` weighs the pool in the mean."""

    share: float
    tallies: tuple[Tally, ...]


class Watch(NamedTuple):
    """The state that is carried from one of a player's matches to the next.

    With no `tell`, `pools` and `matches` cover the search so far. With one, `pools` holds at most one pool: the
    `clean_matches` played since `doubt` was last zero. `tell` keeps counting, while `as_found` keeps its first counts.
    `retired` is the last retired tell: as found, and in its clean matches. `events` counts findings plus retirements.
    `totals` has every habit's tally over the matches that `tell` counts, to judge its cause by.
    """

    pools: tuple[Pool, ...] = ()
    matches: int = 0
    tell: Tell | None = None
    as_found: Tell | None = None
    doubt: float = 0
    clean_matches: int = 0
    retired: tuple[Tell, Tell] | None = None
    events: int = 0
    totals: tuple[Tally, ...] = ()

    @property
    def broken(self) -> int:
        """How many tells have been retired. Findings and retirements alternate."""
        return self.events // 2

    @property
    def progress(self) -> float:
        """How close the tell is to being retired, from 0 to _PROGRESS_CAP."""
        return min(_PROGRESS_CAP, self.doubt / log(_ODDS_TO_RETIRE), self.clean_matches / _FEWEST_MATCHES_TO_RETIRE)


def _log_odds(times: int, cases: int, share: float, chance: float) -> float:
    """The log of how many times likelier the count is at the rate `share` than at the rate `chance`."""
    return times * log(share / chance) + (cases - times) * log((1 - share) / (1 - chance))


def _evidence(tell: Tell) -> float:
    """The log likelihood ratio of habit against chance, with the ratio averaged over the habit's strengths."""
    _, times, cases, chance = tell
    logs = [_log_odds(times, cases, chance + strength * (1 - chance), chance) for strength in _HABIT_STRENGTHS]
    return max(logs) + log(sum(exp(each - max(logs)) for each in logs) / len(logs))


def _departure(tell: Tell) -> float:
    """The log likelihood ratio of some other rate, higher or lower, against chance (a beta-binomial)."""
    kept, broken = _PRIOR_CASES * tell.chance, _PRIOR_CASES * (1 - tell.chance)
    misses = tell.cases - tell.times
    prior = lgamma(kept) + lgamma(broken) - lgamma(_PRIOR_CASES)
    posterior = lgamma(kept + tell.times) + lgamma(broken + misses) - lgamma(_PRIOR_CASES + tell.cases)
    return posterior - prior - tell.times * log(tell.chance) - misses * log(1 - tell.chance)


def _sum(tallies: Sequence[Tally], more: Sequence[Tally]) -> tuple[Tally, ...]:
    return tuple((old[0] + new[0], old[1] + new[1]) for old, new in zip(tallies, more, strict=True))


def _candidates(duel: Duel, tallies: Sequence[Tally]) -> list[Tell]:
    counts = zip(habits_of(duel), tallies, strict=True)
    return [Tell(habit, *tally, count(duel, habit, ()).chance) for habit, tally in counts]


def _named(duel: Duel, tallies: Sequence[Tally], reacted: bool = False) -> Tell:
    """The strongest reaction if its odds against the player's own moves suffice, else the strongest other habit."""
    tells = sorted(_candidates(duel, tallies), key=_evidence, reverse=True)
    reaction, own = next(each for each in tells if each.reacts), [each for each in tells if not each.reacts]
    # The same response is split in two ways: by the last result, and by whether the last move was a switch.
    alike = [each for each in tells if each.habit.response is reaction.habit.response]
    by_result = sum(_departure(each) for each in alike if each.reacts)
    by_run = sum(_departure(each) for each in alike if each.habit.occasion in (Occasion.CHANGE, Occasion.RUN_OF_TWO))
    needed = _ODDS_TO_KEEP_A_REACTION if reacted else _ODDS_TO_NAME[reaction.habit.occasion]
    could_be_luck = binomial.at_least(own[0].times, own[0].cases, own[0].chance) > FALSE_ALARM_RATE
    return reaction if could_be_luck or by_result - max(by_run, *map(_departure, own)) > log(needed) else own[0]


def _convincing_pool(duel: Duel, pools: Iterable[Pool]) -> Pool | None:
    """The pool with the strongest habit, once the evidence suffices: for at most FALSE_ALARM_RATE of random players."""
    weighed = [
        (log(pool.share / len(pool.tallies)) + _evidence(each), pool)
        for pool in pools
        for each in _candidates(duel, pool.tallies)
    ]
    top, strongest = max(weighed)
    odds = top + log(sum(exp(weight - top) for weight, _ in weighed))
    return strongest if odds >= -log(FALSE_ALARM_RATE) else None


def _search_for_tell(duel: Duel, watch: Watch, tallies: tuple[Tally, ...]) -> Watch:
    pools = [Pool(pool.share, _sum(pool.tallies, tallies)) for pool in watch.pools]
    pool_number, matches_into_pool = divmod(watch.matches, _MATCHES_BETWEEN_POOLS)
    if not pools:
        pools = [Pool(_FIRST_POOL_WEIGHT, tallies)]
    elif pool_number and not matches_into_pool:
        # 1/2 + 1/6 + 1/12 + … = 1, so the weights of all pools together never exceed 1.
        share = (1 - _FIRST_POOL_WEIGHT) / (pool_number * (pool_number + 1))
        pools = [pools[0], *[*pools[1:], Pool(share, tallies)][-_LATER_POOLS_KEPT:]]
    if pool := _convincing_pool(duel, pools):
        tell = _named(duel, pool.tallies)
        return Watch((), 0, tell, tell, retired=watch.retired, events=watch.events + 1, totals=pool.tallies)
    return watch._replace(pools=tuple(pools), matches=watch.matches + 1)


def _review_tell(duel: Duel, watch: Watch, tell: Tell, tallies: tuple[Tally, ...]) -> Watch:
    """Count the match for or against the tell. Correct its cause while it holds, and retire it on enough doubt."""
    place = habits_of(duel).index(tell.habit)
    times, cases = tallies[place]
    counted = tell._replace(times=tell.times + times, cases=tell.cases + cases)
    # A watch that an earlier version stored has no totals.
    watch = watch._replace(totals=_sum(watch.totals, tallies) if watch.totals else tallies)
    if not cases:
        return watch
    clean_times, clean_cases = watch.pools[0].tallies[place] if watch.pools else (0, 0)
    before = tell._replace(times=tell.times - clean_times, cases=tell.cases - clean_cases)
    excess = max(_SHARE_OF_EXCESS_EXPECTED * (before.times / before.cases - tell.chance), _LEAST_EXCESS)
    doubt = watch.doubt - _log_odds(times, cases, tell.chance + min(excess, _MOST_EXCESS), tell.chance)
    if doubt <= 0:
        named = _named(duel, watch.totals, tell.reacts)
        if named.reacts != tell.reacts and _convincing_pool(duel, [Pool(1, watch.totals)]):
            counted, watch = named, watch._replace(as_found=named)
        return watch._replace(tell=counted, pools=(), doubt=0, clean_matches=0)
    pool = Pool(_FIRST_POOL_WEIGHT, _sum(watch.pools[0].tallies, tallies) if watch.pools else tallies)
    watch = watch._replace(tell=counted, pools=(pool,), doubt=doubt, clean_matches=watch.clean_matches + 1)
    lately = Tell(tell.habit, *pool.tallies[place], tell.chance)
    enough = doubt >= log(_ODDS_TO_RETIRE) and watch.clean_matches >= _FEWEST_MATCHES_TO_RETIRE
    if not enough or binomial.at_least(lately.times, lately.cases, lately.chance) < _LEAST_P_VALUE_TO_RETIRE:
        return watch
    # The clean matches become the first pool of the next search.
    return Watch((pool,), watch.clean_matches, retired=(watch.as_found or before, lately), events=watch.events + 1)


def tallies_of(duel: Duel, rounds: Sequence[Round]) -> tuple[Tally, ...]:
    return tuple((found.times, found.cases) for found in (count(duel, habit, rounds) for habit in habits_of(duel)))


def after_tallies(duel: Duel, watch: Watch, tallies: tuple[Tally, ...]) -> Watch:
    return _review_tell(duel, watch, watch.tell, tallies) if watch.tell else _search_for_tell(duel, watch, tallies)


def after_match(duel: Duel, watch: Watch, rounds: Sequence[Round]) -> Watch:
    return after_tallies(duel, watch, tallies_of(duel, rounds))


def rechecked(duel: Duel, watch: Watch, matches: Sequence[Sequence[Round]]) -> Watch:
    """The watch with the player's own habit as its tell, if that is what these matches show."""
    totals = reduce(_sum, (tallies_of(duel, each) for each in matches), tallies_of(duel, ()))
    if _convincing_pool(duel, [Pool(1, totals)]) and not (named := _named(duel, totals)).reacts:
        return watch._replace(tell=named, as_found=named, totals=totals, pools=(), doubt=0, clean_matches=0)
    return watch


def rounds_of(duel: Duel, moves: str, replies: str) -> list[Round]:
    """With no replies there was no opponent, and nobody won."""
    if not replies:
        return [Round(move, "", Outcome.TIE) for move in moves]
    return list(map(duel.judge, moves, replies))


def _checked(duel: Duel, number: int, match: object) -> list[Round]:
    if not (isinstance(match, tuple | list) and len(match) == 2 and all(isinstance(each, str) for each in match)):
        raise ValueError(f"Match {number} must be a pair of strings, the moves and the replies.")
    moves, replies = (each.upper() for each in match)
    if strange := set(moves + replies) - set(duel.moves):
        raise ValueError(f"Match {number} holds {min(strange)!r}, but a move is one of {', '.join(duel.moves)}.")
    if replies and len(replies) != len(moves):
        raise ValueError(f"Match {number} has {len(moves)} moves but {len(replies)} replies.")
    return rounds_of(duel, moves, replies)


def find_tell(game: str, matches: Iterable[tuple[str, str]]) -> Tell | None:
    """The habit that these matches, oldest first, establish and have not since shown to be gone."""
    duel = next((each for each in (MIND_READER, RPS) if each.key == game), None)
    if duel is None:
        raise ValueError(f"The game must be {MIND_READER.key!r} or {RPS.key!r}, not {game!r}.")
    if isinstance(matches, str) or not isinstance(matches, Iterable):
        raise ValueError(f"The matches must be a list of (moves, replies), not {type(matches).__name__}.")
    watch = Watch()
    for number, match in enumerate(matches, 1):
        watch = after_match(duel, watch, _checked(duel, number, match))
    return watch.tell
