"""How the sandbox's state is saved in a player's progress."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from coin_games_gui.rules.penney.game import checked_pair
from coin_games_gui.rules.penney.options import PenneyOptions
from coin_games_gui.rules.penney.race import Pair
from coin_games_gui.saving.record import MALFORMED, ProgressRecord

MOST_TALLIED = 1_000_000


class SavedSandbox(NamedTuple):
    """`wins` holds a class's tallies, each under "PATTERN RIVAL HEADS_PERCENT"."""

    wins: Mapping[str, int]
    hiding: bool = False
    pair: Pair | None = None
    options: PenneyOptions = PenneyOptions()


class SandboxRecord(ProgressRecord[SavedSandbox]):
    def __init__(self) -> None:
        super().__init__("penney/sandbox")

    def decode(self, text: str) -> SavedSandbox:
        stored = json.loads(text or "{}")
        wins = {key: max(0, int(count)) for key, count in stored.get("wins", {}).items()}
        saved = SavedSandbox(wins, bool(stored.get("hiding")))
        # If the pair is damaged, still return the tallies.
        with suppress(*MALFORMED):
            pair, options = checked_pair(*stored["pair"]), PenneyOptions(**stored["options"])
            if options.allowed and options.length == len(pair[0]):
                return saved._replace(pair=pair, options=options)
        return saved

    def encode(self, value: SavedSandbox) -> str:
        wins = {key: count for key, count in value.wins.items() if count > 0}
        pairing = {"pair": value.pair, "options": value.options._asdict()} if value.pair else {}
        return json.dumps({"wins": wins, "hiding": value.hiding, **pairing})

    def merge(self, stored: SavedSandbox, before: SavedSandbox, after: SavedSandbox) -> SavedSandbox:
        """Adds this copy's change to each stored tally, so that what another copy of the app counted is kept."""
        wins = {
            key: min(MOST_TALLIED, stored.wins.get(key, 0) + after.wins.get(key, 0) - before.wins.get(key, 0))
            for key in {**stored.wins, **after.wins}
        }
        hiding = stored.hiding if after.hiding == before.hiding else after.hiding
        pairing = stored if (after.pair, after.options) == (before.pair, before.options) else after
        return SavedSandbox(wins, hiding, pairing.pair, pairing.options)
