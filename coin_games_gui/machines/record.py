"""What a player has done with machines, as it is stored: a text for each date or code."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from coin_games_gui.play.context import PlayContext
from coin_games_gui.saving.progress import MALFORMED

PREFIX, FIRST = "machine/", "first"


class PuzzleRecord(NamedTuple):
    """`stars` is None until the machine is cracked, and 0 if the player gave up."""

    grade: int
    begun: bool
    stars: int | None
    begun_on: str = ""


def today() -> date:
    return date.today()


def is_date(name: str) -> bool:
    return name.count("-") == 2


def standings(context: PlayContext) -> dict[str, PuzzleRecord]:
    """By the date or the code of each machine that was touched."""
    found = {}
    for key, text in (context.store.progress.under(context.player, PREFIX) or {}).items():
        with suppress(*MALFORMED):
            stored = json.loads(text)
            stars = None if stored.get("stars") is None else int(stored["stars"])
            found[key.removeprefix(PREFIX)] = PuzzleRecord(
                int(stored["grade"]), bool(stored["deeds"]), stars, str(stored.get("begun_on"))
            )
    return found


def is_over(known: Mapping[str, PuzzleRecord], name: str) -> bool:
    return name in known and known[name].stars is not None


def todays_is_waiting(context: PlayContext) -> bool:
    return not is_over(standings(context), today().isoformat())


def run_of_days(known: Mapping[str, PuzzleRecord], last: date) -> int:
    """Days in a row whose machines were begun on their day, and are cracked. `last` may still be open."""

    def cracked(day: date) -> bool:
        standing = known.get(day.isoformat())
        return standing is not None and bool(standing.stars) and standing.begun_on <= day.isoformat()

    days, end = 0, last if cracked(last) else last - timedelta(1)
    while cracked(end - timedelta(days)):
        days += 1
    return days
