"""Updates the stored `Watch` when matches end, and rebuilds it when any are deleted."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from time import time

from coin_games_gui.games.duel.tell.record import KeptWatch, TellRecord
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.job import Job
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.lasting_tell import rechecked, tallies_of
from coin_games_gui.storage.history import History
from coin_games_gui.storage.memories import Pairing
from coin_games_gui.storage.trouble import HistoryError

# The watch is brought up to date after every match, so it is never further behind than this.
_LATEST_MATCHES = 8
_ROUNDS_READ = 200
# A rebuild counts this many matches at once, and any more in a background job.
_MATCHES_AT_ONCE = 30


def kept_watch(duel: Duel, context: PlayContext) -> KeptWatch:
    """The stored watch, rebuilt if a match was deleted. Until a long rebuild ends, this returns the old one."""
    kept = context.read_progress(TellRecord(duel))
    if kept.seen and context.store.read(partial(_edition, duel, context)) not in (None, kept.edition):
        _rebuild(duel, context)
        return context.read_progress(TellRecord(duel))
    # An earlier version named reactions without checking their cause, and stored no totals to check it by.
    if kept.watch.tell and kept.watch.tell.reacts and not kept.watch.totals:
        matches = [rounds for match_id, rounds in latest_matches(duel, context).items() if match_id in kept.seen]
        return kept._replace(watch=rechecked(duel, kept.watch, matches))
    return kept


def latest_matches(duel: Duel, context: PlayContext) -> dict[str, list[Round]]:
    """The finished matches against the computer, oldest first, by their ids."""

    def read(history: History) -> dict[str, list[Round]]:
        latest = history.memories.finished(context.player, duel.key, _LATEST_MATCHES)
        return {match_id: _rounds(duel, match_id, history) for match_id in latest}

    return context.store.read(read) or {}


def catch_up(duel: Duel, context: PlayContext) -> KeptWatch:
    """Add the finished matches that the watch has not counted yet, and save it."""
    record = TellRecord(duel)
    known = context.read_progress(record)
    if not known.seen or known.edition != context.store.read(partial(_edition, duel, context)):
        _rebuild(duel, context)
        return context.read_progress(record)
    kept = kept_watch(duel, context)
    for match_id, rounds in latest_matches(duel, context).items():
        if match_id not in kept.seen:
            kept = kept.after(duel, match_id, tallies_of(duel, rounds), time())
    if kept != known:
        context.save_progress(record, known, kept)
    return kept_watch(duel, context)


def _edition(duel: Duel, context: PlayContext, history: History) -> str | None:
    return history.memories.stored(Pairing(context.player, duel.key, "")).edition


def _rounds(duel: Duel, match_id: str, history: History) -> list[Round]:
    moves = set(duel.moves)
    return [duel.judge(*each) for each in history.memories.latest_moves(match_id, _ROUNDS_READ) if set(each) <= moves]


def _rebuild(duel: Duel, context: PlayContext) -> None:
    # The job belongs to the store, so that it outlives the page that asked. Its name keeps a second from starting.
    name = f"tell of {context.player} in {duel.key}"
    job = context.store.findChild(Job, name) or Job(context.store)
    job.setObjectName(name)
    if not job.running:
        steps = _rebuilding(duel, context)
        if len(list(islice(steps, _MATCHES_AT_ONCE))) == _MATCHES_AT_ONCE:
            job.start(steps)


def _rebuilding(duel: Duel, context: PlayContext) -> Iterator[None]:
    """Counts every remaining match afresh. If the history cannot be read it gives up, and a later call retries."""
    read, built, counted = context.store.read_or_raise, KeptWatch(), set[str]()
    with suppress(HistoryError):
        # More matches may end or be deleted while it works, so repeat until none is left to count.
        while True:
            if (edition := read(partial(_edition, duel, context))) != built.edition:
                built, counted = KeptWatch(edition=edition), set()
            remaining = read(lambda history: history.memories.finished(context.player, duel.key))
            if counted.issuperset(remaining):
                break
            for match_id in [each for each in remaining if each not in counted]:
                built = built.after(duel, match_id, tallies_of(duel, read(partial(_rounds, duel, match_id))), time())
                counted.add(match_id)
                yield
        if edition is not None:
            old = context.read_progress(TellRecord(duel))
            context.save_progress(TellRecord(duel), old, _carry_over_told(built, old))


def _carry_over_told(built: KeptWatch, old: KeptWatch) -> KeptWatch:
    """Marks the rebuilt watch's events as already shown, unless it found another tell or the old one was unshown."""
    old_habit, habit = (each.watch.tell and each.watch.tell.habit for each in (old, built))
    if not old.seen or (habit and habit != old_habit):
        return built
    still_untold = old.has_news and habit == old_habit
    return built._replace(told=0 if still_untold else built.watch.events, since=old.since)
