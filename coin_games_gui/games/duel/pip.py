"""Pip, the simulated player whose habits the lessons let you find."""

from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.words import tr

PIP = Character("friend", lambda: tr("Pip"), lambda: tr("Has a habit."))
