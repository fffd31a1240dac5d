"""Game models with no window."""

from coin_games_gui.app.games import GAMES
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.game import FRIEND
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store

SPECS = {spec.key: spec for spec in GAMES}
COMPUTERS = [(spec.key, opponent) for spec in GAMES for opponent in spec.cast if opponent != FRIEND]


def new_model(game, store=None, randomness=None):
    """Without a store, the history is kept in memory."""
    if store is None:
        store = Store(None)
        store.open()
    model = SPECS[game].build_model(PlayContext(randomness or Randomness(), store))
    model.start()
    return model


def endless_rps(store):
    model = new_model("rps", store)
    model.set_goal(None)
    return model
