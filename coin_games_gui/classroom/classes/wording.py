"""Trouble with the classes' files, and the edits that can be undone, in words."""

from collections.abc import Sequence

from coin_games_gui.classroom.classes.class_folder import ClassNotice, ClassTrouble
from coin_games_gui.classroom.classes.edits import Edit, EditKind
from coin_games_gui.ui.words import tr

_MOST_NAMED = 2


def notices_text(notices: Sequence[ClassNotice]) -> str:
    """One message, however many files there are, so that it pushes no other out."""
    sentences = list(map(_sentence, notices[:_MOST_NAMED]))
    if more := len(notices) - len(sentences):
        sentences.append(tr("{n} more class could not be read.|{n} more classes could not be read.", "", more))
    return " ".join(sentences)


def _sentence(notice: ClassNotice) -> str:
    facts = {"name": notice.subject, "cause": notice.cause}
    match notice.trouble:
        case ClassTrouble.DAMAGED:
            return tr("The class in {name} is damaged. Its file has been left as it is.", **facts)
        case ClassTrouble.NEWER:
            return tr("The class in {name} needs a newer Coin Games. Its file has been left as it is.", **facts)
        case ClassTrouble.UNREADABLE:
            return tr("Could not read the class in {name}: {cause}.", **facts)
        case ClassTrouble.UNDELETED:
            return tr("Could not delete “{name}”: {cause}.", **facts)
        case ClassTrouble.CHANGED_UNSEEN:
            return tr("“{name}” was changed elsewhere, so it has not been deleted. Look at it again first.", **facts)
        case ClassTrouble.BROUGHT_BACK:
            return tr("“{name}” was deleted elsewhere. You have changed it since, so it is kept.", **facts)
    return tr("This class’s file was changed elsewhere. Both are kept, and this one is now “{name}”.", **facts)


def edit_name(edit: Edit) -> str:
    number = edit.number
    return {
        EditKind.RENAME: tr("renaming the class"),
        EditKind.CLASS_LIST: tr("changing the class list"),
        EditKind.ADD_ANSWERS: tr("adding {n} answer|adding {n} answers", "", number),
        EditKind.REMOVE_ANSWERS: tr("removing {n} answer|removing {n} answers", "", number),
        EditKind.ADD_SEQUENCES: tr("adding {n} sequence|adding {n} sequences", "", number),
        EditKind.REMOVE_SEQUENCES: tr("removing {n} sequence|removing {n} sequences", "", number),
        EditKind.TYPE_SEQUENCE: tr("typing in sequence {number}", number=number),
        EditKind.VOTE: tr("one step of the vote"),
        EditKind.TURN: tr("going to step {number}", number=number),
        EditKind.ACT_ON_STEP: tr("what was shown in step {number}", number=number),
        EditKind.RESTART: tr("starting the lesson again"),
    }[edit.kind]
