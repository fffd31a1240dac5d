"""Closing the window: all that can be saved is saved, and whatever would be lost is asked about."""

from PySide6.QtGui import QSessionManager

from coin_games_gui.app.window.not_saved import QuitQuestion
from coin_games_gui.app.window.tabbed_window import TabbedWindow
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.saving_files import finish_saving
from coin_games_gui.ui.words import tr


class Quitting:
    """Asks up to two questions: about unsaved work in open pages, then about changes that could not be written."""

    def __init__(self, window: TabbedWindow) -> None:
        self._window, self._store = window, window.context.store
        self._asks_about_pages = self._asks_about_waiting = True

    def may_close(self) -> bool:
        """Save, and return whether to close. On False a question is shown, whose "Quit anyway" closes the window."""
        window = self._window
        finish_saving()
        window.classes.restore_lost()
        window.prepare_to_close()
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
        """Save now, as the system may kill the app after this. If work would be lost, try to cancel the logout."""
        at_stake = self._store.lost_by_quitting() or self._window.show_unsaved_work()
        self._store.file.settle()
        if at_stake and session.allowsInteraction():
            session.cancel()
            self._window.close()

    def _drop_pages(self) -> None:
        self._asks_about_pages = False
        self._window.close()
        # The second question may have kept the window open. If so, the next attempt must ask about pages again.
        self._asks_about_pages = True
