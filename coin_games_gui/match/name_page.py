"""Asks for a player's name."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from coin_games_gui.match.avatar import Avatar
from coin_games_gui.match.player_names import player_name
from coin_games_gui.saving.roster import LONGEST_NAME, NameProblem, name_problem, new_player, tidy_name
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import Player
from coin_games_gui.ui.controls.basic import Text
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_M
from coin_games_gui.ui.words import tr


def _problem_text(problem: NameProblem, name: str) -> str:
    return {
        NameProblem.EMPTY: tr("Type a name first."),
        NameProblem.TOO_LONG: tr(
            "That name has {length} characters, and the most is {most}.", length=len(name), most=LONGEST_NAME
        ),
        NameProblem.TAKEN: tr("Somebody here already has that name."),
    }[problem]


class NamePage(Page):
    """Renames `player`, or adds one if that is None. `done` gets the player once the page has closed."""

    def __init__(self, store: Store, player: Player | None, done: Callable[[Player], object], seat: int = 0) -> None:
        super().__init__(tr("Change your name") if player else tr("Add a player"))
        self._store, self._player, self._done = store, player or new_player(""), done
        self._avatar = Avatar(self._player.name, seat)
        self.field = Field(self._refuse)
        self.field.setText(self._player.name)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setProperty("role", "name")
        self.field.setAccessibleName(tr("Name"))
        self.field.setPlaceholderText(tr("Name"))
        self.field.selectAll()
        self.problem = Text(role="problem", centered=True)
        hint = Text(tr("Up to {most} characters. It stays on this computer.", most=LONGEST_NAME), "note", centered=True)
        save = BigButton(tr("Save") if player else tr("Add"), self._save, ENTER, primary=True)
        form = column(self._avatar, self.field, hint, self.problem, row(STRETCH, save, STRETCH), spacing=SPACE_M)
        middle = row(STRETCH, form, STRETCH)
        middle.setStretch(1, 2)
        self.fill(STRETCH, middle, STRETCH)
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._follow_typing)

    def _follow_typing(self) -> None:
        name = tidy_name(self.field.text())
        self._avatar.show_name(name)
        self.problem.setText(_problem_text(NameProblem.TOO_LONG, name) if len(name) > LONGEST_NAME else "")

    def _save(self) -> None:
        named = self._player._replace(name=tidy_name(self.field.text()))
        others = [each.name or player_name(each) for each in self._store.roster.all() if each.id != named.id]
        if problem := name_problem(named.name, [*others, player_name(None)]):
            self._refuse(_problem_text(problem, named.name))
        else:
            self._store.roster.save(named)
            self.close_page()
            self._done(named)

    def _refuse(self, reason: str) -> None:
        self.problem.say(reason)
        self.field.setFocus()
