"""The stops of this game's chapter, in order. The last is the boss."""

from coin_games_gui.games.penney.stops import be_the_coin, bent_coin, hustlers_night, long_wait

STOPS = [be_the_coin.STOP, long_wait.STOP, bent_coin.STOP, hustlers_night.STOP]
