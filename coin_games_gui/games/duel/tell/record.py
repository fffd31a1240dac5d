"""Stores the `Watch`, the state of the search for a player's tell in one game."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.duel import Duel
from coin_games_gui.rules.lasting_tell import Pool, Tally, Tell, Watch, after_tallies
from coin_games_gui.rules.tells import Habit, count, habits_of
from coin_games_gui.saving.record import ProgressRecord
from coin_games_gui.storage.memories import TELL_KEY

_IDS_KEPT = 200


class KeptWatch(NamedTuple):
    """A `watch`, with what is needed to keep it up to date.

    `edition` changes whenever one of the player's matches is deleted or forgotten, and then the watch is built again.
    `seen` holds the ids of the latest matches that it has counted. Finding or losing a tell is an event: `told` is how
    many events the player has been shown, and `since` the time of the last.
    """

    watch: Watch = Watch()
    edition: str | None = None
    seen: Sequence[str] = ()
    told: int = 0
    since: float = 0

    @property
    def has_news(self) -> bool:
        return self.watch.events > self.told

    def after(self, duel: Duel, match_id: str, tallies: tuple[Tally, ...], now: float) -> "KeptWatch":
        if match_id in self.seen:
            return self
        watch = after_tallies(duel, self.watch, tallies)
        since = now if watch.events > self.watch.events else self.since
        # A tell whose cause was corrected is announced again.
        told = self.told if watch.as_found == self.watch.as_found else min(self.told, watch.events - 1)
        return KeptWatch(watch, self.edition, [*self.seen, match_id][-_IDS_KEPT:], told, since)


def _tally_from(stored: Any) -> Tally:
    times, cases = map(int, stored)
    if not 0 <= times <= cases:
        raise ValueError("not a count")
    return times, cases


def _tallies_from(duel: Duel, stored: Any) -> tuple[Tally, ...]:
    if len(stored) != len(habits_of(duel)):
        raise ValueError("not this game's habits")
    return tuple(map(_tally_from, stored))


def _tell_from(duel: Duel, stored: Any) -> Tell:
    habit, times, cases, _ = stored
    habits = habits_of(duel)
    habit, tally = habits[habits.index(Habit(*habit))], _tally_from((times, cases))
    if not tally[1]:
        raise ValueError("a tell with no cases")
    return Tell(habit, *tally, count(duel, habit, ()).chance)


def _watch_from(duel: Duel, stored: Any) -> Watch:
    watch = Watch(*stored)
    pools = tuple(Pool(float(share), _tallies_from(duel, tallies)) for share, tallies in watch.pools)
    if any(pool.share <= 0 for pool in pools):
        raise ValueError("a pool with no weight")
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
        _tallies_from(duel, watch.totals) if watch.totals else (),
    )


class TellRecord(ProgressRecord[KeptWatch]):
    def __init__(self, duel: Duel) -> None:
        super().__init__(TELL_KEY + duel.key)
        self._duel = duel

    def decode(self, text: str) -> KeptWatch:
        kept = KeptWatch(**json.loads(text or "{}"))
        watch = _watch_from(self._duel, kept.watch)
        return KeptWatch(watch, kept.edition, list(map(str, kept.seen)), int(kept.told), float(kept.since))

    def encode(self, value: KeptWatch) -> str:
        """Nothing is stored until a match has been counted."""
        return json.dumps(value._asdict()) if value.seen else ""

    def merge(self, stored: KeptWatch, before: KeptWatch, after: KeptWatch) -> KeptWatch:
        """On a conflict with another copy of the app, keep the stored watch: `catch_up` adds any matches it lacks."""
        if stored.edition != before.edition:
            return stored
        if after.edition != before.edition:
            return after
        kept = after if set(stored.seen) <= {*before.seen, *after.seen} else stored
        return kept._replace(told=min(max(stored.told, after.told), kept.watch.events))


def mark_told(duel: Duel, context: PlayContext, shown: KeptWatch) -> None:
    if shown.has_news:
        context.save_progress(TellRecord(duel), shown, shown._replace(told=shown.watch.events))
