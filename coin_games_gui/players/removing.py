"""The questions that are asked before anything of a player's is removed, and what is said afterwards."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coin_games_gui.storage.notices import Deletion
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.words import tr


def deletion_text(outcome: Deletion) -> str:
    return {
        Deletion.DONE: tr("Deleted."),
        Deletion.KEPT_IN_USE: tr("A match that is being played in another window was kept."),
        Deletion.PLAYER_IN_USE: tr("Nothing was deleted: that player is playing in another window."),
        Deletion.LOCKED: tr("Nothing was deleted: another program has the history locked. Try again."),
        Deletion.UNAVAILABLE: tr("Nothing was deleted: the history cannot be changed just now."),
    }[outcome]


def forgetting_text(outcome: Deletion) -> str:
    return tr("The Oracle has forgotten you.") if outcome is Deletion.DONE else deletion_text(outcome)


def ask_to_delete_match(parent: QWidget, confirmed: Callable[[], object]) -> None:
    detail = tr("It leaves your records, and its opponent forgets it. This cannot be undone.")
    Confirmation(parent, tr("Delete this match?"), detail, tr("Keep"), {tr("Delete"): confirmed}).open()


def ask_to_delete_all(parent: QWidget, confirmed: Callable[[], object]) -> None:
    detail = tr(
        "Your record goes too, and so do your matches with friends. The Oracle forgets you. "
        "Your stars stay. This cannot be undone."
    )
    Confirmation(parent, tr("Delete all your matches?"), detail, tr("Keep"), {tr("Delete"): confirmed}).open()


def ask_to_delete_player(parent: QWidget, name: str, confirmed: Callable[[], object]) -> None:
    detail = tr(
        "Everything of this player’s goes: stars, progress, what the Oracle knows, and every match, "
        "even those with friends. This cannot be undone."
    )
    Confirmation(
        parent, tr("Delete the player “{name}”?", name=name), detail, tr("Keep"), {tr("Delete"): confirmed}
    ).open()


def ask_to_forget(parent: QWidget, confirmed: Callable[[], object]) -> None:
    detail = tr("It will meet you as a stranger, in every game. Your matches and stars stay.")
    Confirmation(parent, tr("Make the Oracle forget you?"), detail, tr("Cancel"), {tr("Forget me"): confirmed}).open()
