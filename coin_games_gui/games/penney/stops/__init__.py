"""The stops of this game's chapter, in order. The last is the boss."""

from coin_games_gui.games.penney.stops import be_the_coin, bent_coin, hustle_back, long_wait, priced_bets

STOPS = [hustle_back.STOP, be_the_coin.STOP, bent_coin.STOP, long_wait.STOP, priced_bets.STOP]
