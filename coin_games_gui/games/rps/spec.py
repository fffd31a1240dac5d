"""Rock-paper-scissors, against the computer or a friend."""

from dataclasses import replace

from coin_games_gui.games.duel.insights import confidence, pure_chance
from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.duel.spec import duel_spec
from coin_games_gui.games.rps.cast import TUMBLE
from coin_games_gui.games.rps.lesson.steps import LESSON
from coin_games_gui.games.rps.scene import RpsScene
from coin_games_gui.games.rps.stops import STOPS
from coin_games_gui.machines.diary import Diary
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.match.places import Place
from coin_games_gui.match.spec import OtherOpponent, Rule
from coin_games_gui.match.throws import THROW_ART, throw_keys, throw_names
from coin_games_gui.opponents import OPPONENTS
from coin_games_gui.play.game import FRIEND
from coin_games_gui.rules.duel import RPS
from coin_games_gui.slides.taught_game import Giveaway
from coin_games_gui.ui.drawing.characters import FRIEND_CHARACTER
from coin_games_gui.ui.pages import Destination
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


KIT = DuelKit(
    RPS,
    OPPONENTS[RPS.key],
    names=throw_names,
    keys=throw_keys,
    art=THROW_ART,
    insights={"random": pure_chance, "oracle": confidence},
)
_GAME = duel_spec(
    KIT,
    RpsScene,
    title=lambda: tr("Rock-paper-scissors"),
    cast={"random": TUMBLE, "oracle": ORACLE, FRIEND: FRIEND_CHARACTER},
    goals=(1, 3, 10, 25, None),
    default_goal=10,
    rules=_rules,
    keys=_keys,
)
_MACHINE = OtherOpponent(
    TOCK, lambda context: tr("Today’s is waiting") if Diary(context).is_waiting else "", Destination(Place.MACHINES)
)
_GIVEAWAY = Giveaway(
    ["rock", "rock", "scissors", "rock"],
    ["paper"],
    lambda: tr("This player threw rock, rock, scissors, rock: what do you throw?"),
    lambda: {name: throw_keys()[throw] for throw, name in throw_names().items()},
    1,
    lambda: tr("Which throw beats the one that came up most?"),
)
SPEC = replace(_GAME, lesson=LESSON, stops=STOPS, giveaway=_GIVEAWAY, other_opponent=_MACHINE)
