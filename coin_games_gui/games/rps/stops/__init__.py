"""The stops of this game's chapter, in order. The last is the boss."""

from coin_games_gui.games.rps.stops import change_of_rule, find_the_mix, one_habit, two_suspects

STOPS = [one_habit.STOP, two_suspects.STOP, find_the_mix.STOP, change_of_rule.STOP]
