"""The games, in the order of their tabs."""

from coin_games_gui.games.mind_reader.spec import SPEC as MIND_READER
from coin_games_gui.games.penney.spec import SPEC as PENNEY
from coin_games_gui.games.rps.spec import SPEC as RPS

GAMES = (PENNEY, MIND_READER, RPS)
