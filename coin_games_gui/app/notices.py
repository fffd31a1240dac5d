"""What saving and the log have to report, in words."""

from pathlib import Path

from coin_games_gui.storage.facts import Notice, Situation
from coin_games_gui.ui.words import tr


def error_text(error: BaseException, log: Path | None) -> str:
    if log is None:
        return tr(
            "Something went wrong, and the last action may not have worked. The error was {error}", error=repr(error)
        )
    return tr("Something went wrong, and the last action may not have worked. The details are in {path}", path=log)


def notice_text(notice: Notice) -> str:
    facts = {"path": notice.path, "cause": notice.cause}
    match notice.situation:
        case Situation.SEEDED:
            return tr("Games played with a seed stay out of the records.")
        case Situation.CLOSED:
            return tr("The history is closed.")
        case Situation.LOCKED_AT_START:
            return tr("Another program has the history locked, so your scores will be back at the next start.")
        case Situation.SET_ASIDE:
            return tr("The history was damaged, so a new one has begun. The old file is kept as {path}", **facts)
        case Situation.DAMAGED_IN_PLACE:
            return tr("Your games are not being saved: {path} is damaged and could not be moved ({cause}).", **facts)
        case Situation.NEWER:
            return tr(
                "Your games are not being saved: {path} is from a newer version of Coin Games, "
                "and has been left alone.",
                **facts,
            )
        case Situation.UNWRITABLE:
            return tr(
                "Your games are not being saved: {path} cannot be written ({cause}). "
                "Is the disk full, or the file or its folder read-only?",
                **facts,
            )
        case Situation.UNUSABLE:
            return tr(
                "Your games are not being saved: {path} could not be used ({cause}), and has been left alone.", **facts
            )
