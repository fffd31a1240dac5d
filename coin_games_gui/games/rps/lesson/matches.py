"""The opponents of "The unbeatable throw", on the real stage and in long trials."""

from collections.abc import Callable
from functools import partial

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.match.throws import THROW_ART, throw_keys, throw_names
from coin_games_gui.opponents.base import Opponent
from coin_games_gui.opponents.habitual import ROCK_HEAVY, RockLover
from coin_games_gui.opponents.oracle.player import Oracle
from coin_games_gui.play.game import Offer
from coin_games_gui.rules.duel import RPS
from coin_games_gui.rules.mixes import Mix, draw_throws, score_of
from coin_games_gui.rules.score import Score
from coin_games_gui.slides.notes import Action, Notes
from coin_games_gui.slides.slide import Choice
from coin_games_gui.slides.table import LessonTable
from coin_games_gui.ui.audio.sound import Cue

_COMPUTERS: dict[str, type[Opponent]] = {"pip": RockLover, "oracle": Oracle}


def throw_choices(action_for: Callable[[str], Action], cue: Cue | None = Cue.TICK) -> list[Choice]:
    keys = throw_keys()
    return [
        Choice(name, keys[throw], action_for(throw), THROW_ART[throw], cue) for throw, name in throw_names().items()
    ]


def match_against(notes: Notes, opponent: str, rounds: int) -> tuple[LessonTable[DuelModel], list[Choice]]:
    """A match against this opponent, and the buttons for it until `rounds` are played. The notes keep the throws."""
    offer = Offer(RPS.key, (opponent,), (None,), None)

    def catch_up(model: DuelModel) -> None:
        for throw in notes.get(opponent, ""):
            model.choose(throw)

    def play(throw: str) -> None:
        notes.adder(opponent, throw)()
        table.model.choose(throw)

    build_model = partial(DuelModel, RPS, _COMPUTERS, offer)
    table = notes.table_from(lambda: LessonTable(notes.chance(opponent), build_model, catch_up))
    is_over = len(notes.get(opponent, "")) >= rounds
    return table, [] if is_over else throw_choices(lambda throw: partial(play, throw), cue=None)


def against_pip(notes: Notes, mix: Mix, rounds: int) -> Score:
    rng = notes.chance(f"{mix} against pip")
    return score_of(draw_throws(rng, mix, rounds), draw_throws(rng, ROCK_HEAVY, rounds))


def against_oracle(notes: Notes, throws: str) -> Score:
    oracle, replies = Oracle(RPS, notes.chance("long trial"), None), []
    for throw in throws:
        replies.append(oracle.move())
        oracle.observe(throw, replies[-1])
    return score_of(throws, replies)
