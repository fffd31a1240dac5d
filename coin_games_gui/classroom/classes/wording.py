"""The edits that can be undone, in words."""

from coin_games_gui.classroom.classes.edits import Edit, EditKind
from coin_games_gui.ui.words import tr


def edit_name(edit: Edit) -> str:
    number = edit.number
    return {
        EditKind.RENAME: tr("renaming the class"),
        EditKind.CLASS_LIST: tr("changing the class list"),
        EditKind.ADD_ANSWERS: tr("adding {n} answers", "", number),
        EditKind.REMOVE_ANSWERS: tr("removing {n} answers", "", number),
        EditKind.ADD_SEQUENCES: tr("adding {n} sequences", "", number),
        EditKind.REMOVE_SEQUENCES: tr("removing {n} sequences", "", number),
        EditKind.TYPE_SEQUENCE: tr("typing in sequence {number}", number=number),
        EditKind.VOTE: tr("one step of the vote"),
        EditKind.TURN: tr("going to step {number}", number=number),
        EditKind.ACT_ON_STEP: tr("what was shown in step {number}", number=number),
        EditKind.RESTART: tr("starting the lesson again"),
    }[edit.kind]
