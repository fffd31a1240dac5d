"""The stops of this game's chapter, in order. The last is the boss."""

from coin_games_gui.games.mind_reader.stops import betray, build_reader, closed_book, open_book

STOPS = [open_book.STOP, betray.STOP, build_reader.STOP, closed_book.STOP]
