"""The offer of a game's lesson, after a lost match."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from coin_games_gui.play.context import PlayContext
from coin_games_gui.saving.path_records import LessonRecord
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.layouts import column
from coin_games_gui.ui.theme import SPACE_S, SPACE_XS
from coin_games_gui.ui.words import tr


class LessonOffer(QFrame):
    def __init__(self, title: str, accept: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.accept = Button(tr("Learn the trick"), accept)
        self.spoken = tr("There is a 5-minute lesson: {title}.", title=title)
        self.accept.setAccessibleDescription(self.spoken)
        words = Text(tr("A 5-minute lesson"), "note", centered=True), Text(title, "prize", centered=True)
        self.setLayout(column(*words, self.accept, margin=SPACE_S, spacing=SPACE_XS))


def take_offer(context: PlayContext, game: str) -> bool:
    """Return whether to offer the game's lesson now, and record the offer so that each player gets it only once.

    False if the player has finished the lesson, or if the history cannot be read.
    """
    record = LessonRecord(game)
    progress = context.store.progress.read(context.player, record)
    if progress is None or progress.offered or progress.finished:
        return False
    context.save_progress(record, progress, progress._replace(offered=True))
    return True
