"""A player's whole history as the rows of a table, read a little at a time."""

import json
import time
from collections.abc import Iterator, Mapping
from functools import partial

from coin_games_gui.match.player_names import player_name
from coin_games_gui.match.spec import GameSpec, PastRound
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Trouble
from coin_games_gui.storage.records import GameRow, MatchRow
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.storage.trouble import HistoryError

_HEADER = (
    "game_number game opponent status sequence rival_sequence heads_percent round played_at move reply result "
    "match_number match_status goal player second_player"
)
_AT_A_TIME = 500


def export_rows(store: Store, specs: Mapping[str, GameSpec], player: str) -> Iterator[list[Cell]]:
    """A row for each round. Raises HistoryError rather than leave any out."""
    if store.tabs.waiting:
        raise HistoryError(Trouble.LOCKED)
    count, last = store.read_or_raise(lambda history: history.census(player))
    replacements, game_number = store.file.replacements, 0
    yield [*_HEADER.split()]
    names = {each.id: each.name or player_name(each) for each in store.roster.all()}
    for match_number, match in enumerate(_matches(store, player), 1):
        seated = [names.get(each or "", "") for each in (match.player, match.second_player)]
        of_match: list[Cell] = [match_number, match.status, match.goal or "", *seated]
        for game in _games(store, match.id):
            game_number += 1
            of_game = [game_number, game.game, game.opponent, game.status, *_patterns_and_coin(game)]
            for place, move, reply, outcome, played_at in _rounds(store, specs.get(game.game), game):
                when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(played_at))
                yield [*of_game, place, when, move, reply, outcome.name.lower() if outcome else "", *of_match]
    # If any running copy of the app deleted matches or replaced the file meanwhile, rows may be missing.
    left, _ = store.read_or_raise(lambda history: history.census(player, last))
    if (left, store.file.replacements) != (count, replacements):
        raise HistoryError(Trouble.UNUSABLE)


def _matches(store: Store, player: str) -> Iterator[MatchRow]:
    last = None
    while matches := store.read_or_raise(partial(History.matches_after, player=player, earlier=last, limit=_AT_A_TIME)):
        yield from matches
        last = matches[-1]


def _games(store: Store, match_id: str) -> Iterator[GameRow]:
    after = None
    while games := store.read_or_raise(partial(History.games_of, match_id=match_id, limit=_AT_A_TIME, after=after)):
        yield from games
        after = games[-1].id


def _rounds(store: Store, spec: GameSpec | None, game: GameRow) -> Iterator[PastRound]:
    after = 0
    while rows := store.read_or_raise(partial(History.rounds_after, game_id=game.id, number=after, limit=_AT_A_TIME)):
        if spec:
            yield from spec.read_rounds(game, rows)
        else:
            yield from (PastRound(each.number, each.move, each.reply, None, each.played_at) for each in rows)
        after = rows[-1].number


def _patterns_and_coin(game: GameRow) -> list[Cell]:
    """The setup of Penney's game. The cells are empty for other games, and if the stored setup is damaged."""
    try:
        setup = json.loads(game.setup)
        first, second = setup["sequences"]
        return [first, second, setup["heads_percent"]]
    except (ValueError, TypeError, KeyError):
        return ["", "", ""]
