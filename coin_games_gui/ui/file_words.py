"""The text that people read in a saved file: its name, and the column headers of a workbook."""

import re
from collections.abc import Sequence

from coin_games_gui.storage.spreadsheet import Cell, Rows
from coin_games_gui.ui.words import tr

# The characters that Windows forbids in a file name, and "¿", which makes no sense without its "?".
_NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f¿]')


def file_name(title: str, ending: str) -> str:
    return f"{' '.join(_NOT_IN_A_NAME.sub(' ', title).split()).strip('. ')}.{ending}"


def with_titles(rows: Rows) -> Rows:
    """The rows of a CSV file, under a header in the player's language."""
    rest = iter(rows)
    header = next(rest, ())
    titles = column_titles(header)
    yield [titles.get(str(column), column) for column in header]
    yield from rest


def column_titles(header: Sequence[Cell]) -> dict[str, str]:
    """The translated title of each column, keyed by the column's name in CSV."""
    # In a table with pupils' names, "sequence" means their tosses. Elsewhere it means a pattern.
    titles = _history_titles() | _odds_titles() | (_class_titles() if "name" in header else {})
    for column in map(str, header):
        name, _, part = column.rpartition("_")
        if part == "numerator" and (what := name if re.fullmatch("[HT]+", name) else titles.get(name)):
            titles[column] = tr("{what}: numerator", what=what)
            titles[f"{name}_denominator"] = tr("{what}: denominator", what=what)
            titles[f"{name}_decimal"] = tr("{what}: decimal", what=what)
    return titles


def _history_titles() -> dict[str, str]:
    return {
        "game_number": tr("Game number"),
        "game": tr("Game", "a column"),
        "opponent": tr("Opponent", "a column"),
        "status": tr("State of the game"),
        "rival_sequence": tr("Rival pattern"),
        "heads_percent": tr("Chance of heads (%)"),
        "round": tr("Round", "a column"),
        "played_at": tr("Date and time"),
        "move": tr("Move", "a column"),
        "reply": tr("Opponent’s move"),
        "result": tr("Result", "a column"),
        "match_number": tr("Match number"),
        "match_status": tr("State of the match"),
        "goal": tr("Goal"),
        "player": tr("Player"),
        "second_player": tr("Player 2"),
    }


def _odds_titles() -> dict[str, str]:
    return {
        "sequence": tr("Pattern", "a column"),
        "against": tr("Rival pattern"),
        "chance": tr("Chance", "a column"),
        "exact": tr("Exact chance"),
        "share": tr("Share of wins"),
        "score": tr("Score", "a column"),
        "games": tr("Number of games"),
        "wins": tr("Won"),
        "band_low": tr("Ordinary luck: from"),
        "band_high": tr("Ordinary luck: to"),
        "latest_tosses": tr("Latest tosses"),
        "after_heads": tr("After heads"),
        "after_tails": tr("After tails"),
        "top": tr("Upper pattern"),
        "bottom": tr("Lower pattern"),
        "shift": tr("Shift", "a column"),
        "toss": tr("Toss", "a column"),
        "landed": tr("Result", "a column"),
    }


def _class_titles() -> dict[str, str]:
    """The importer recognises columns by these titles when a class's workbook is opened again."""
    return {
        "name": tr("Name"),
        "sequence": tr("Sequence", "a column"),
        "true answer": tr("True answer"),
        "length": tr("Length", "a column"),
        "heads count": tr("Number of heads"),
        "switches": tr("Switches"),
        "longest run": tr("Longest run"),
        "longest_run": tr("Longest run"),
        "odds": tr("The Oracle’s odds"),
        "call": tr("The Oracle says"),
        "class vote": tr("The class’s vote"),
        "order in lesson": tr("Order in the lesson"),
        "predicted_longest_run": tr("Predicted run"),
        "predicted_thh_wins": tr("Predicted wins of THH"),
        "thh_wins": tr("Wins of THH"),
        "predicted_right_guesses": tr("Predicted right guesses"),
        "group": tr("Group"),
        "right_guesses": tr("Right guesses"),
        "scored_by": tr("Scored by"),
        "choices": tr("Choices"),
        "origin": tr("How it came"),
        "answered_at": tr("Date and time"),
    }
