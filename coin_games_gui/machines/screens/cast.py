"""Tock, the character who plays the machine."""

from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.words import tr

TOCK = Character("machine", lambda: tr("Tock"), lambda: tr("Follows a secret rule, and a new one every day. Crack it."))
CRACKED_FACE = "characters/machine/apart"
