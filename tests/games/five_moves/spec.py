"""A duel of five moves, each of which beats the two before it. The app knows nothing of it."""

from coin_games_gui.games.duel.insights import pure_chance
from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.scene import DuelScene
from coin_games_gui.games.duel.spec import duel_spec
from coin_games_gui.match.spec import Rule
from coin_games_gui.opponents.random_opponent import RandomOpponent
from coin_games_gui.play.game import FRIEND
from coin_games_gui.rules.duel import Duel
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.drawing.characters import FRIEND_CHARACTER, Character

NAMES = {"A": "Ant", "B": "Bat", "C": "Cat", "D": "Dog", "E": "Elk"}
KIT = DuelKit(
    Duel("five", "ABCDE", (Outcome.TIE, Outcome.LOSS, Outcome.LOSS, Outcome.WIN, Outcome.WIN)),
    {"random": RandomOpponent},
    names=lambda: NAMES,
    keys=lambda: {move: move for move in NAMES},
    art=dict(zip(NAMES, ("rock", "paper", "scissors", "star", "trophy"), strict=True)),
    insights={"random": pure_chance},
)
SPEC = duel_spec(
    KIT,
    DuelScene,
    title=lambda: "Five animals",
    cast={"random": Character("random", lambda: "Keeper", lambda: "Picks at random."), FRIEND: FRIEND_CHARACTER},
    goals=(3, 25, None),
    default_goal=3,
    rules=lambda: [Rule(["star"], "Each animal beats the two before it.")],
    keys=lambda: "Keys: A to E.",
)
