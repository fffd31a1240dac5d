"""Entries as a game would write them, so that storage is tested without one."""

from contextlib import closing
from itertools import count

from coin_games_gui.storage.database import Database
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import FIRST_PLAYER, OPEN, Entry, GameRow, MatchRow, RoundRow, TabRow

_clock = count(1_800_000_000)


def entry(name, opponent="classic", points=(1, 0, 0), status=OPEN, tab=None, player=FIRST_PLAYER):
    """A whole match of Mind Reader called `name`, in a tab of the same name unless another is given."""
    now, played = next(_clock), sum(points)
    return Entry(
        TabRow(tab or name, "mind-reader", "{}", f"game{name}", now, opponent, player, name),
        GameRow(f"game{name}", "mind-reader", opponent, now, status, *points, played, "{}", name),
        tuple(RoundRow(number + 1, "H", "T", now, '{"sure": 0.6}') for number in range(played)),
        MatchRow(name, "mind-reader", opponent, player, None, 25, now, status, *points, False),
    )


def write_history(path, entries):
    with closing(History(Database(path, on_network=False).connect())) as history:
        history.write(entries)


def resume(store, opponent=None, player=FIRST_PLAYER):
    return store.tabs.resume("mind-reader", player, opponent, None)


def as_saved(written):
    return (written.tab, written.match, written.game, list(written.rounds))


def troubles(store):
    return [notice.trouble for notice in store.notices]
