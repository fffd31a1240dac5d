"""The stops of this game's chapter, in order. The last is the boss."""

from coin_games_gui.games.mind_reader.stops import betray, closed_book, escape, read_pip, repair

STOPS = [repair.STOP, read_pip.STOP, escape.STOP, betray.STOP, closed_book.STOP]
