"""The stops of this game's chapter, in order. The last is the boss."""

from coin_games_gui.games.rps.stops import change_of_rule, liar, one_habit, sore_loser, two_suspects

STOPS = [one_habit.STOP, sore_loser.STOP, two_suspects.STOP, liar.STOP, change_of_rule.STOP]
