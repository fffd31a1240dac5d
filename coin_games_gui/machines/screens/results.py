"""How an attempt ended, in words."""

from datetime import date

from coin_games_gui.machines.engine.attempt import Attempt, PuzzleEnding
from coin_games_gui.machines.screens.wording import grade_name
from coin_games_gui.ui.words import tr


def result_line(attempt: Attempt) -> str:
    rounds, par = len(attempt.rounds), attempt.puzzle.par
    if attempt.ending is PuzzleEnding.GIVEN_UP:
        return tr("Gave up after {n} rounds.", "", rounds)
    if attempt.penalty:
        return tr(
            "{n} rounds and a penalty of {penalty} make {score}. Par is {par}.",
            "",
            rounds,
            penalty=attempt.penalty,
            score=attempt.score,
            par=par,
        )
    if rounds < par:
        return tr("Cracked in {n} rounds: {under} under par!", "", rounds, under=par - rounds)
    return tr("Cracked in {n} rounds. Par is {par}.", "", rounds, par=par)


def shared_result(attempt: Attempt, day: date | None) -> str:
    """It tells neither a throw nor who won one, as those would give the rule away."""
    marks = [{"call": "✗", "hint": "?", "give-up": ""}.get(action.split()[0], "•") for action in attempt.actions]
    marks[-1] = "✓" if attempt.stars else ""
    title = tr("Coin Games: crack the machine")
    kind = " · ".join(
        filter(None, (day.isoformat() if day else "", grade_name(attempt.puzzle.grade), attempt.puzzle.code))
    )
    return "\n".join((title, kind, f"{'★' * attempt.stars:☆<3} {result_line(attempt)}", "".join(marks)))
