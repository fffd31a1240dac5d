"""Reads a machine's record from version 1, where play began at round 1, a call was a guess and a hint told a part."""

from typing import Any

from coin_games_gui.machines.engine.dealing import Puzzle
from coin_games_gui.machines.engine.guesses import Mark
from coin_games_gui.machines.engine.rule import PIECES

# The number in "hint NUMBER" was a line of the rule, -1 for its question, or this for its exception.
_EXCEPTION_HINT = -2


def migrated(stored: dict[str, Any], puzzle: Puzzle) -> dict[str, Any]:
    """The record in today's format. Only version 1 wrote `pencil`, which named one piece for each line."""
    if "pencil" not in stored:
        return stored
    rule, pencil, deeds = puzzle.machine.rule, dict(stored["pencil"]), []
    for deed in stored.get("deeds", ()):
        word, _, number = deed.partition(" ")
        deeds.append(f"prove {number}" if word == "call" else deed)
        if word == "hint":
            pencil["question"] = rule.question
            if int(number) >= 0:
                pencil[f"{rule.question}/{number}"] = PIECES.index(rule.actions[int(number)])
            elif int(number) == _EXCEPTION_HINT:
                pencil["quirk"] = rule.quirk
    if stored.get("stars"):
        deeds[-1] = "guessed"
    marks = {key: entry for key, entry in pencil.items() if "/" not in key}
    marks |= {f"{key}/{place}": Mark.PENCILLED for key, place in pencil.items() if "/" in key and place is not None}
    # A machine that was looked at but never played gets its opening.
    start = {"opening": "", "par": puzzle.rounds_from_scratch} if deeds else {}
    return {**stored, **start, "deeds": deeds, "marks": marks}
