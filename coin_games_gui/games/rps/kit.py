"""What rock-paper-scissors tells the code that all duels share."""

from coin_games_gui.games.duel.insights import confidence, pure_chance
from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.match.throws import THROW_ART, throw_keys, throw_names
from coin_games_gui.opponents import OPPONENTS
from coin_games_gui.rules.duel import RPS

KIT = DuelKit(
    RPS,
    OPPONENTS[RPS.key],
    names=throw_names,
    keys=throw_keys,
    art=THROW_ART,
    insights={"random": pure_chance, "oracle": confidence},
)
