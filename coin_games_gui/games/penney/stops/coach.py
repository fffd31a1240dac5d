"""Penny as the host of a stop."""

from coin_games_gui.games.penney.cast import PENNY
from coin_games_gui.ui.drawing.art import Art
from coin_games_gui.ui.drawing.characters import Character, Mood


class _Coach(Character):
    """She is on the player's side, so she cheers where a rival would be rattled, and never gloats."""

    def face(self, mood: Mood) -> Art:
        return super().face(Mood.TRIUMPHANT if mood in (Mood.RATTLED, Mood.BEATEN) else Mood.WAITING)


COACH = _Coach(PENNY.art, PENNY.name, PENNY.summary)
