"""Rock-paper-scissors, against the computer or a friend."""

from collections.abc import Sequence
from dataclasses import replace

from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.duel.spec import duel_spec
from coin_games_gui.games.rps.cast import TUMBLE
from coin_games_gui.games.rps.kit import KIT
from coin_games_gui.machines.record import todays_is_waiting
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.machines.screens.invitation import machine_tally, todays_invitation
from coin_games_gui.match.spec import Daily, Lesson, Rule, Stop
from coin_games_gui.match.throws import throw_keys
from coin_games_gui.play.game import FRIEND
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.characters import FRIEND_CHARACTER
from coin_games_gui.ui.pages import Destination, PageStack
from coin_games_gui.ui.words import tr


def _rules() -> list[Rule]:
    return [
        Rule(["rock", "scissors-beaten"], tr("Rock smashes scissors.")),
        Rule(["scissors", "paper-beaten"], tr("Scissors cut paper.")),
        Rule(["paper", "rock-beaten"], tr("Paper wraps rock.")),
    ]


def _keys() -> str:
    return tr(
        "Keys: {R}, {P} and {S}. With a friend, one of you has 1, 2 and 3, and the other 7, 8 and 9. "
        "A tie scores for nobody.",
        **throw_keys(),
    )


def _stops() -> Sequence[Stop]:
    from coin_games_gui.games.rps.stops import STOPS

    return STOPS


def _lesson() -> Lesson:
    from coin_games_gui.games.rps.lesson.steps import LESSON

    return LESSON


def _open_machines(destination: Destination, stack: PageStack, context: Context) -> None:
    from coin_games_gui.machines.screens.machines_page import open_machines

    open_machines(destination, stack, context)


_GAME = duel_spec(
    KIT,
    title=lambda: tr("Rock-paper-scissors"),
    cast={"random": TUMBLE, "oracle": ORACLE, FRIEND: FRIEND_CHARACTER},
    goals=(1, 3, 10, 25, None),
    default_goal=10,
    rules=_rules,
    keys=_keys,
)
SPEC = replace(
    _GAME,
    lesson=_lesson,
    stops=_stops,
    daily=Daily(TOCK, todays_is_waiting, todays_invitation, machine_tally, _open_machines),
)
