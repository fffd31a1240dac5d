"""The watch on a player's matches of one game, as it is stored."""

import json
from collections.abc import Sequence
from contextlib import suppress
from time import time
from typing import Any, NamedTuple

from coin_games_gui.play.game import Sitting
from coin_games_gui.play.progress import MALFORMED
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.lasting_tell import Pool, Tally, Tell, Watch, after_tallies, tallies_of
from coin_games_gui.rules.tells import Habit, count, habits_of
from coin_games_gui.storage.memories import Pairing

# The watch is brought up to date after every match, so more are new to it only when it starts afresh.
_MATCHES_READ, _ROUNDS_READ, _IDS_KEPT = 8, 200, 200


class KeptWatch(NamedTuple):
    """`seen` are the latest matches in it, `told` its events that were announced, and `since` the time of the last."""

    watch: Watch = Watch()
    edition: str | None = None
    seen: Sequence[str] = ()
    told: int = 0
    since: float = 0

    @property
    def has_news(self) -> bool:
        return self.watch.events > self.told


def _tally_from(stored: Any) -> Tally:
    times, cases = map(int, stored)
    if not 0 <= times <= cases:
        raise ValueError("not a count")
    return times, cases


def _tell_from(duel: Duel, stored: Any) -> Tell:
    habit, times, cases, _ = stored
    habits = habits_of(duel)
    habit, tally = habits[habits.index(Habit(*habit))], _tally_from((times, cases))
    if not tally[1]:
        raise ValueError("a tell with no cases")
    return Tell(habit, *tally, count(duel, habit, ()).chance)


def _watch_from(duel: Duel, stored: Any) -> Watch:
    watch = Watch(*stored)
    pools = tuple(Pool(float(share), tuple(map(_tally_from, tallies))) for share, tallies in watch.pools)
    if any(pool.share <= 0 or len(pool.tallies) != len(habits_of(duel)) for pool in pools):
        raise ValueError("not this game's habits")
    tell, as_found = (_tell_from(duel, each) if each else None for each in (watch.tell, watch.as_found))
    retired = (_tell_from(duel, watch.retired[0]), _tell_from(duel, watch.retired[1])) if watch.retired else None
    return Watch(
        pools,
        int(watch.matches),
        tell,
        as_found,
        float(watch.doubt),
        int(watch.clean_matches),
        retired,
        int(watch.events),
    )


def _parsed(duel: Duel, text: str) -> KeptWatch:
    kept = KeptWatch(**json.loads(text or "{}"))
    return KeptWatch(
        _watch_from(duel, kept.watch), kept.edition, list(map(str, kept.seen)), int(kept.told), float(kept.since)
    )


def _edition(duel: Duel, sitting: Sitting) -> str | None:
    return sitting.store.read(lambda history: history.memories.stored(Pairing(sitting.player, duel.key, "")).edition)


def _still_holds(duel: Duel, sitting: Sitting, kept: KeptWatch) -> bool:
    """Another edition means that matches were deleted or forgotten, though perhaps none of the watch's own."""
    if _edition(duel, sitting) in (None, kept.edition):
        return True
    left = sitting.store.read(lambda history: history.memories.finished(sitting.player, duel.key, 2 * _IDS_KEPT, 0))
    return len(kept.seen) < _IDS_KEPT and set(kept.seen) <= set(left or ())


def kept_watch(duel: Duel, sitting: Sitting) -> KeptWatch:
    with suppress(*MALFORMED):
        text = sitting.store.progress.read(sitting.player, f"tell/{duel.key}")
        if text and _still_holds(duel, sitting, kept := _parsed(duel, text)):
            return kept
    return KeptWatch()


def latest_matches(duel: Duel, sitting: Sitting) -> dict[str, list[Round]]:
    """The finished matches against the computer, oldest first, by their ids."""
    read = sitting.store.read(
        lambda history: history.memories.finished(sitting.player, duel.key, _MATCHES_READ, _ROUNDS_READ)
    )
    moves = set(duel.moves)
    return {
        match: [duel.judge(*each) for each in rounds if set(each) <= moves] for match, rounds in (read or {}).items()
    }


def catch_up(duel: Duel, sitting: Sitting) -> KeptWatch:
    edition, known, now = _edition(duel, sitting), kept_watch(duel, sitting), time()
    news = {
        match: tallies_of(duel, rounds)
        for match, rounds in latest_matches(duel, sitting).items()
        if match not in known.seen
    }

    def change(text: str) -> str:
        kept = _parsed(duel, text)
        kept = (kept if kept.edition in (edition, known.edition) else KeptWatch())._replace(edition=edition)
        for match in (each for each in news if each not in kept.seen):
            watch = after_tallies(duel, kept.watch, news[match])
            since = now if watch.events > kept.watch.events else kept.since
            kept = kept._replace(watch=watch, seen=[*kept.seen, match][-_IDS_KEPT:], since=since)
        return json.dumps(kept._asdict())

    if news and edition is not None:
        sitting.store.progress.change(sitting.player, f"tell/{duel.key}", change)
    return kept_watch(duel, sitting)


def mark_told(duel: Duel, sitting: Sitting, kept: KeptWatch) -> None:
    def change(text: str) -> str:
        if (stored := _parsed(duel, text)).edition != kept.edition:
            return text
        return json.dumps(stored._replace(told=min(kept.watch.events, stored.watch.events))._asdict())

    if kept.has_news:
        sitting.store.progress.change(sitting.player, f"tell/{duel.key}", change)
