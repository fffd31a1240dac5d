"""The stops of this game's chapter, in order. The last is the boss."""

from coin_games_gui.match.spec import Stop

STOPS: list[Stop] = []
