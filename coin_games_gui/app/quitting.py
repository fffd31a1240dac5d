"""Closing the window: all that can be saved is saved, and whatever would be lost is asked about."""

from PySide6.QtGui import QSessionManager

from coin_games_gui.app.not_saved import QuitQuestion
from coin_games_gui.app.tabbed_window import TabbedWindow
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.saving_files import finish_saving
from coin_games_gui.ui.words import tr


class Quitting:
    """There are two questions: about work in open pages, and then about what waits to be saved."""

    def __init__(self, window: TabbedWindow) -> None:
        self._window, self._store = window, window.context.store
        self._asks_about_pages = self._asks_about_waiting = True

    def may_close(self) -> bool:
        """If not, a question is on screen, and its answer closes the window."""
        window = self._window
        finish_saving()
        window.classes.restore_lost()
        window.pack_up()
        if self._asks_about_pages and (work := window.show_unsaved_work()):
            answers = {tr("Quit anyway"): self._drop_pages}
            Confirmation(window, tr("Quit without saving?"), work, tr("Stay"), answers).open()
            return False
        if self._asks_about_waiting and (lost := self._store.lost_by_quitting()):
            QuitQuestion(window, window.context, lost, self.quit_unasked).open()
            return False
        window.context.sound.close()
        self._store.close()
        return True

    def quit_unasked(self) -> None:
        if self._window.isVisible():
            self._asks_about_pages = self._asks_about_waiting = False
            self._window.close()

    def prepare_for_logout(self, session: QSessionManager) -> None:
        """The system may end the app at any moment after this, unless it lets the app object."""
        at_stake = self._store.lost_by_quitting() or self._window.show_unsaved_work()
        self._store.file.settle()
        if at_stake and session.allowsInteraction():
            session.cancel()
            self._window.close()

    def _drop_pages(self) -> None:
        self._asks_about_pages = False
        self._window.close()
        # The second question may have stopped it, and then the next try asks again.
        self._asks_about_pages = True
