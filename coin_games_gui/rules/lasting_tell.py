"""A player's one tell: found by pooling their matches, and retired once later ones show that it has gone."""

from collections.abc import Iterable, Sequence
from math import exp, log
from typing import NamedTuple

from coin_games_gui.rules import binomial
from coin_games_gui.rules.duel import MIND_READER, RPS, Duel, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.tells import FALSE_ALARM_RATE, Habit, count, habits_of

# How far a habit may lie along the way from chance to always.
_STRENGTHS = (0.15, 0.3, 0.5, 0.8)
# The first pool starts with the first match. Later ones let a new habit show through a long, clean past.
_SHARE_OF_FIRST_POOL, _MATCHES_BETWEEN_POOLS, _LATER_POOLS_KEPT = 0.9, 10, 2
_ODDS_TO_RETIRE, _FEWEST_MATCHES_TO_RETIRE = 100, 3
# A tell has gone when it fits chance better than this share of its earlier lead, and luck often gives as much.
_REMAINING_STRENGTH, _PLAINLY_LUCK = 0.8, 0.1
_LEAST_LEAD, _MOST_LEAD, _NEARLY = 0.12, 0.25, 0.9

Tally = tuple[int, int]


class Tell(NamedTuple):
    """The player kept to `habit` so many `times` out of `cases`, where chance gives the share `chance`."""

    habit: Habit
    times: int
    cases: int
    chance: float


class Pool(NamedTuple):
    """Each habit's times and cases since it was started. `share` is its part of the false alarms."""

    share: float
    tallies: tuple[Tally, ...]


class Watch(NamedTuple):
    """All that must be kept of a player's matches.

    While a tell stands, `pools` holds only the latest matches that speak against it, `clean_matches` of them, with
    the log odds `doubt`. Earlier ones have no say, so a long past cannot keep a tell alive. `retired` is the last tell
    to go, as it was found and in the matches that showed that, and `events` counts the findings and the retirements.
    """

    pools: tuple[Pool, ...] = ()
    matches: int = 0
    tell: Tell | None = None
    as_found: Tell | None = None
    doubt: float = 0
    clean_matches: int = 0
    retired: tuple[Tell, Tell] | None = None
    events: int = 0

    @property
    def broken(self) -> int:
        return self.events // 2

    @property
    def progress(self) -> float:
        """How far the tell is on its way to being retired. While it stands, that is short of 1."""
        return min(_NEARLY, self.doubt / log(_ODDS_TO_RETIRE), self.clean_matches / _FEWEST_MATCHES_TO_RETIRE)


def _log_odds(times: int, cases: int, share: float, chance: float) -> float:
    return times * log(share / chance) + (cases - times) * log((1 - share) / (1 - chance))


def _evidence(tally: Tally, chance: float) -> float:
    """The logarithm of how many times likelier the count is from a habit than from chance."""
    logs = [_log_odds(*tally, chance + strength * (1 - chance), chance) for strength in _STRENGTHS]
    return max(logs) + log(sum(exp(each - max(logs)) for each in logs) / len(logs))


def _added(pool: Pool, tallies: Sequence[Tally]) -> Pool:
    sums = ((times + more, cases + new) for (times, cases), (more, new) in zip(pool.tallies, tallies, strict=True))
    return pool._replace(tallies=tuple(sums))


def _established(duel: Duel, pools: Iterable[Pool]) -> Tell | None:
    """Under chance these odds have a mean of at most 1, so they ever reach 20 at most one time in twenty."""
    chances = [(habit, count(duel, habit, ()).chance) for habit in habits_of(duel)]
    weighed = [
        (log(pool.share / len(chances)) + _evidence(tally, chance), Tell(habit, *tally, chance))
        for pool in pools
        for (habit, chance), tally in zip(chances, pool.tallies, strict=True)
    ]
    top, strongest = max(weighed, key=lambda each: each[0])
    odds = top + log(sum(exp(weight - top) for weight, _ in weighed))
    return strongest if odds >= -log(FALSE_ALARM_RATE) else None


def _searched(duel: Duel, watch: Watch, tallies: tuple[Tally, ...]) -> Watch:
    pools = [_added(pool, tallies) for pool in watch.pools]
    later, since = divmod(watch.matches, _MATCHES_BETWEEN_POOLS)
    if not pools:
        pools = [Pool(_SHARE_OF_FIRST_POOL, tallies)]
    elif later and not since:
        # These shares add up to what the first pool leaves, however many there come to be.
        share = (1 - _SHARE_OF_FIRST_POOL) / (later * (later + 1))
        pools = [pools[0], *[*pools[1:], Pool(share, tallies)][-_LATER_POOLS_KEPT:]]
    if tell := _established(duel, pools):
        return Watch((), 0, tell, tell, retired=watch.retired, events=watch.events + 1)
    return watch._replace(pools=tuple(pools), matches=watch.matches + 1)


def _followed(duel: Duel, watch: Watch, tell: Tell, tallies: tuple[Tally, ...]) -> Watch:
    place = habits_of(duel).index(tell.habit)
    times, cases = tallies[place]
    counted = tell._replace(times=tell.times + times, cases=tell.cases + cases)
    if not cases:
        return watch
    clean_times, clean_cases = watch.pools[0].tallies[place] if watch.pools else (0, 0)
    before = tell._replace(times=tell.times - clean_times, cases=tell.cases - clean_cases)
    lead = max(_REMAINING_STRENGTH * (before.times / before.cases - tell.chance), _LEAST_LEAD)
    doubt = watch.doubt - _log_odds(times, cases, tell.chance + min(lead, _MOST_LEAD), tell.chance)
    if doubt <= 0:
        return watch._replace(tell=counted, pools=(), doubt=0, clean_matches=0)
    pool = _added(watch.pools[0], tallies) if watch.pools else Pool(_SHARE_OF_FIRST_POOL, tallies)
    watch = watch._replace(tell=counted, pools=(pool,), doubt=doubt, clean_matches=watch.clean_matches + 1)
    lately = Tell(tell.habit, *pool.tallies[place], tell.chance)
    enough = doubt >= log(_ODDS_TO_RETIRE) and watch.clean_matches >= _FEWEST_MATCHES_TO_RETIRE
    if not enough or binomial.at_least(lately.times, lately.cases, lately.chance) < _PLAINLY_LUCK:
        return watch
    return Watch((pool,), watch.clean_matches, retired=(watch.as_found or before, lately), events=watch.events + 1)


def tallies_of(duel: Duel, rounds: Sequence[Round]) -> tuple[Tally, ...]:
    return tuple((found.times, found.cases) for found in (count(duel, habit, rounds) for habit in habits_of(duel)))


def after_tallies(duel: Duel, watch: Watch, tallies: tuple[Tally, ...]) -> Watch:
    return _followed(duel, watch, watch.tell, tallies) if watch.tell else _searched(duel, watch, tallies)


def after_match(duel: Duel, watch: Watch, rounds: Sequence[Round]) -> Watch:
    return after_tallies(duel, watch, tallies_of(duel, rounds))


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
