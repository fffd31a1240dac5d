"""The watch on a player's matches of one game, as it is stored."""

import json
from collections.abc import Sequence
from contextlib import suppress
from time import time
from typing import Any, NamedTuple

from coin_games_gui.play.game import Sitting
from coin_games_gui.play.progress import MALFORMED
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.lasting_tell import Pool, Tell, Watch, after_tallies, tallies_of
from coin_games_gui.rules.tells import Habit, Occasion, Response, habits_of
from coin_games_gui.storage.memories import Pairing

# The watch is brought up to date after every match, so more are new to it only when it starts afresh.
_MATCHES_READ, _ROUNDS_READ, _IDS_KEPT = 8, 200, 40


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


def _tell_from(stored: Any) -> Tell:
    (occasion, response, move, period), times, cases, chance = stored
    return Tell(Habit(Occasion(occasion), Response(response), move, period), int(times), int(cases), float(chance))


def _parsed(duel: Duel, text: str, edition: str | None) -> KeptWatch:
    """Once matches were deleted or forgotten, the edition is another, and the watch starts afresh."""
    if not text or (kept := KeptWatch(**json.loads(text))).edition != edition:
        return KeptWatch(edition=edition)
    watch = Watch(*kept.watch)
    pools = tuple(
        Pool(float(share), tuple((int(times), int(cases)) for times, cases in each)) for share, each in watch.pools
    )
    retired = (_tell_from(watch.retired[0]), _tell_from(watch.retired[1])) if watch.retired else None
    tell = _tell_from(watch.tell) if watch.tell else None
    as_found = _tell_from(watch.as_found) if watch.as_found else None
    if any(len(pool.tallies) != len(habits_of(duel)) for pool in pools) or (tell and tell.habit not in habits_of(duel)):
        raise ValueError("not this game's habits")
    return kept._replace(
        watch=watch._replace(pools=pools, tell=tell, as_found=as_found, retired=retired), told=int(kept.told)
    )


def _edition(duel: Duel, sitting: Sitting) -> str | None:
    return sitting.store.read(lambda history: history.memories.stored(Pairing(sitting.player, duel.key, "")).edition)


def kept_watch(duel: Duel, sitting: Sitting) -> KeptWatch:
    with suppress(*MALFORMED):
        if text := sitting.store.progress.read(sitting.player, f"tell/{duel.key}"):
            return _parsed(duel, text, _edition(duel, sitting))
    return KeptWatch()


def latest_matches(duel: Duel, sitting: Sitting, count: int = _MATCHES_READ) -> dict[str, list[Round]]:
    """The finished matches against the computer, oldest first, by their ids."""
    read = sitting.store.read(lambda history: history.memories.finished(sitting.player, duel.key, count, _ROUNDS_READ))
    moves = set(duel.moves)
    return {
        match: [duel.judge(*each) for each in rounds if set(each) <= moves] for match, rounds in (read or {}).items()
    }


def catch_up(duel: Duel, sitting: Sitting) -> KeptWatch:
    edition, seen, now = _edition(duel, sitting), kept_watch(duel, sitting).seen, time()
    news = {
        match: tallies_of(duel, rounds) for match, rounds in latest_matches(duel, sitting).items() if match not in seen
    }

    def change(text: str) -> str:
        kept = _parsed(duel, text, edition)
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
        stored = _parsed(duel, text, kept.edition)
        return json.dumps(stored._replace(told=min(kept.watch.events, stored.watch.events))._asdict())

    if kept.has_news:
        sitting.store.progress.change(sitting.player, f"tell/{duel.key}", change)
