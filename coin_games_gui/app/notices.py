"""The sentences shown for unexpected errors and for trouble with saving."""

from collections.abc import Sequence
from pathlib import Path

from coin_games_gui.saving.unsaved import DataKind, Waiting
from coin_games_gui.storage.notices import Loss, Notice, Trouble
from coin_games_gui.ui.words import tr

_MOST_CLASSES_NAMED = 2


def error_text(error: BaseException, log: Path | None) -> str:
    if log is None:
        return tr(
            "Something went wrong, and the last action may not have worked. The error was {error}", error=repr(error)
        )
    return tr("Something went wrong, and the last action may not have worked. The details are in {path}", path=log)


def waiting_text(waiting: Waiting, path: Path | None) -> str:
    """A known cause gets the same text for every kind of data, so that the banner shows it only once."""
    if waiting.trouble is Trouble.UNWRITABLE:
        cause = waiting.cause
        match waiting.kind:
            case DataKind.CLASSES:
                return tr("Your classes are not being saved ({cause}). They wait until they can be.", cause=cause)
            case DataKind.SETTINGS | DataKind.INCIDENTAL:
                return tr("Your settings are not being saved ({cause}). They wait until they can be.", cause=cause)
    return notice_text(Notice(waiting.trouble, path, waiting.cause))


def _loss_sentences(loss: Loss | None) -> list[str]:
    if loss is None:
        return [
            tr(
                "The history was damaged and none of it could be read, so players, matches and stars start again. "
                "Classes are not affected."
            )
        ]
    if not any(loss):
        return [tr("The history was damaged, and has been mended. Nothing was lost.")]
    sentences = [
        (loss.rounds, tr("The moves of {n} rounds were lost.", "", loss.rounds)),
        (loss.matches, tr("Some matches were lost.")),
        (loss.unfinished, tr("Unfinished matches cannot be carried on.")),
        (loss.names, tr("Players whose names were lost are shown as numbers, and their tells start again.")),
        (loss.progress, tr("Some stars and progress were lost.")),
    ]
    lost = [sentence for happened, sentence in sentences if happened]
    return [tr("The history was damaged, and has been mended."), *lost, tr("Everything else is still here.")]


def notice_text(notice: Notice) -> str:
    facts = {"path": notice.subject, "name": notice.subject, "cause": notice.cause}
    match notice.trouble:
        case Trouble.LOCKED:
            return tr("Another program has the history locked. Close it, and everything will be saved.")
        case Trouble.FULL:
            return tr("The disk is full. Free some space, and everything will be saved.")
        case Trouble.READ_ONLY:
            return tr(
                "Coin Games may not change its files in {folder}. Allow it, and everything will be saved.",
                folder=Path(notice.subject or "").parent,
            )
        case Trouble.TAKEN_AWAY:
            return tr(
                "The history was moved or replaced. Your earlier games and progress stay in the moved file. "
                "To get them back, quit and move it back to {path} (this replaces what you play from now on).",
                **facts,
            )
        case Trouble.MATCH_ELSEWHERE:
            return tr("Your unfinished match is open in another window, so a new one starts here.")
        case Trouble.PLAYER_DELETED:
            return tr("This player was deleted in another window, so that change was not saved.")
        case Trouble.PROGRESS_LOCKED:
            return tr("Another program has the history locked, so your progress cannot be shown. It is not lost.")
        case Trouble.PROGRESS_SET_ASIDE:
            return tr("Some of your progress was damaged, so that part starts again. The history keeps a copy.")
        case Trouble.MATCH_TAKEN_UP:
            return tr("This match was left unfinished in another window. It carries on here.")
        case Trouble.LOCKED_AT_START:
            return tr("Another program has the history locked, so your scores will be back at the next start.")
        case Trouble.SET_ASIDE:
            return " ".join([*_loss_sentences(notice.loss), tr("The damaged file is kept as {path}", **facts)])
        case Trouble.LOG_SET_ASIDE:
            return tr(
                "The history was replaced by another copy, which is now in use. "
                "The last changes to the earlier one are kept in {path}",
                **facts,
            )
        case Trouble.OVERWRITTEN:
            return tr("The history was replaced by another copy, which is now in use.")
        case Trouble.DAMAGED:
            return tr("Your games are not being saved: {path} is damaged and could not be mended ({cause}).", **facts)
        case Trouble.NEWER:
            return tr(
                "Your games are not being saved: {path} is from a newer version of Coin Games, "
                "and has been left alone.",
                **facts,
            )
        case Trouble.UNWRITABLE:
            return tr("Your games are not being saved: {path} cannot be written ({cause}).", **facts)
        case Trouble.UNUSABLE:
            return tr(
                "Your games are not being saved: {path} could not be used ({cause}), and has been left alone.", **facts
            )
        case Trouble.CLASS_DAMAGED:
            return tr("The class in {name} is damaged. Its file has been left as it is.", **facts)
        case Trouble.CLASS_NEWER:
            return tr("The class in {name} needs a newer Coin Games. Its file has been left as it is.", **facts)
        case Trouble.CLASS_UNREADABLE:
            return tr("Could not read the class in {name}: {cause}.", **facts)
        case Trouble.CLASS_NOT_DELETED:
            return tr("Could not delete “{name}”: {cause}.", **facts)
        case Trouble.CLASS_CHANGED_ELSEWHERE:
            return tr("“{name}” was changed elsewhere, so it has not been deleted. Look at it again first.", **facts)
        case Trouble.CLASS_BROUGHT_BACK:
            return tr("“{name}” was deleted elsewhere. You have changed it since, so it is kept.", **facts)
        case Trouble.CLASS_COPIED:
            return tr("This class’s file was changed elsewhere. Both are kept, and this one is now “{name}”.", **facts)


def class_notices_text(notices: Sequence[Notice]) -> str:
    """One message however many files there are, since the banner has room for only a few."""
    sentences = list(map(notice_text, notices[:_MOST_CLASSES_NAMED]))
    if more := len(notices) - len(sentences):
        sentences.append(tr("{n} more classes could not be read.", "", more))
    return " ".join(sentences)
