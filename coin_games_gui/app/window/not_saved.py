"""Warns about changes that could not be saved yet: while playing, and on quitting."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from coin_games_gui.app.notices import waiting_text
from coin_games_gui.app.window.tabs import Tabs
from coin_games_gui.saving.unsaved import DataKind, Waiting
from coin_games_gui.storage.notices import Trouble
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.banner import Banner
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.words import tr


def _reasons(context: Context, waiting: Iterable[Waiting]) -> dict[str, Trouble]:
    history = context.store.file.path
    elsewhere = dict.fromkeys((DataKind.SETTINGS, DataKind.INCIDENTAL), context.settings.path)
    return {waiting_text(each, elsewhere.get(each.kind, history)): each.trouble for each in waiting}


class UnsavedWarning(QObject):
    """Keeps the header's "Not saved yet" button and the banner in step with the unsaved changes."""

    def __init__(self, context: Context, tabs: Tabs, banner: Banner) -> None:
        super().__init__(tabs)
        self._context, self._store, self._tabs, self._banner = context, context.store, tabs, banner
        self._asked = False
        tabs.reason_wanted.connect(self._explain)
        self._store.unsaved.changed.connect(self._follow)
        self._follow()

    def _explain(self) -> None:
        self._asked = True
        self._follow()
        self._banner.repeat()

    def _follow(self) -> None:
        reasons = _reasons(self._context, self._store.unsaved.waiting)
        self._asked = self._asked and bool(reasons)
        # Two copies of the app often lock each other out briefly. The banner would shift the stage, so it mentions a
        # lock only if the player asks.
        lines = [text for text, trouble in reasons.items() if self._asked or trouble is not Trouble.LOCKED]
        if self._asked and Trouble.LOCKED in reasons.values() and self._store.tabs.safe_to_quit:
            lines.append(tr("Your rounds are safe, even if you quit."))
        self._banner.set_warnings(lines)
        button = self._tabs.not_saved
        button.setToolTip("\n".join(reasons))
        if reasons and button.isHidden():
            announce(self._tabs.window(), button.label)
        self._tabs.show_not_saved(bool(reasons))


class QuitQuestion(Confirmation):
    """Asks whether to quit without saving. If the changes get saved meanwhile, it quits without an answer."""

    def __init__(
        self, window: QWidget, context: Context, lost: list[Waiting], quit_anyway: Callable[[], object]
    ) -> None:
        detail = "\n".join(_reasons(context, lost))
        super().__init__(window, tr("Quit without saving?"), detail, tr("Stay"), {tr("Quit anyway"): quit_anyway})
        self._window, self._store = window, context.store
        # Queued, so that the store is not closed inside one of its writes.
        self._store.unsaved.changed.connect(self._quit_if_saved, Qt.ConnectionType.QueuedConnection)

    def _quit_if_saved(self) -> None:
        if self.isVisible() and not self._store.lost_by_quitting():
            self.accept()
            self._window.close()
