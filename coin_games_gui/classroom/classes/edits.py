"""The changes to a class that can be undone, and what undoing one does."""

from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple

from coin_games_gui.classroom.classes.pupils import SchoolClass

# Stands for the Classroom tab's own screen, where a lesson's key would otherwise go.
NO_LESSON = ""
_MOST_UNDONE = 100


class EditKind(Enum):
    RENAME = auto()
    CLASS_LIST = auto()
    ADD_ANSWERS = auto()
    REMOVE_ANSWERS = auto()
    MOVE_ANSWERS = auto()
    CORRECT_SEQUENCE = auto()
    VOTE = auto()
    TURN = auto()
    ACT_ON_STEP = auto()
    RESTART = auto()

    @property
    def is_display_only(self) -> bool:
        """Whether it only changes what the projector shows, and no answer."""
        return self in (EditKind.TURN, EditKind.ACT_ON_STEP)


class Edit(NamedTuple):
    """`lesson` is the one that was in view. `number` counts answers, or names a step from 1."""

    lesson: str
    kind: EditKind
    number: int = 0


class MadeEdit(NamedTuple):
    edit: Edit
    before: SchoolClass
    after: SchoolClass

    @property
    def merges_pupils(self) -> bool:
        return self.edit.kind is EditKind.CLASS_LIST and self.before.entries != self.after.entries

    def reversed(self) -> "MadeEdit":
        return MadeEdit(self.edit, self.after, self.before)

    def applied_to(self, content: SchoolClass) -> SchoolClass:
        """Only the part that the edit concerns is touched, so later work in other lessons stays."""
        lesson, after = self.edit.lesson, self.after
        if content is self.before:
            return after
        if self.edit.kind is EditKind.RENAME:
            return content._replace(name=after.name)
        if self.edit.kind is EditKind.CLASS_LIST:
            entries = after.entries if self.merges_pupils else content.entries
            return content._replace(entries=entries).with_pupils(after.pupils, content.pupils)
        if self.edit.kind.is_display_only or self.edit.kind is EditKind.RESTART:
            content = content.with_notes(lesson, after.lessons.get(lesson, {}))
        if self.edit.kind.is_display_only:
            return content
        content = content.with_taken(lesson, after.taken.get(lesson, ()))
        # The edit may have taught the class a pupil's fuller name or nickname.
        earlier = {each.id: each for each in after.pupils}
        changed = {each: earlier[each.id] for each in self.before.pupils if each.id in earlier}
        content = content.with_pupils(changed.get(each, each) for each in content.pupils)
        return content.with_entries(lesson, after.entries_in(lesson), after.pupils)


class EditHistory:
    """One class's edits. Each lesson can undo and redo those that were made in it, and no others."""

    def __init__(self) -> None:
        self.to_undo = defaultdict[str, list[MadeEdit]](list)
        self.to_redo = defaultdict[str, list[MadeEdit]](list)

    def record(self, made: MadeEdit, continued: bool) -> None:
        """A `continued` edit merges with the previous one into one undo step, if that was the same edit."""
        lesson, earlier = made.edit.lesson, self.to_undo[made.edit.lesson]
        if continued and earlier and earlier[-1].edit == made.edit and earlier[-1].after is made.before:
            made = made._replace(before=earlier.pop().before)
        earlier[:] = [*earlier[1 - _MOST_UNDONE :], made]
        # A new edit clears Redo, but turning to another step keeps the answers that could be redone.
        answers = [each for each in self.to_redo[lesson] if not each.edit.kind.is_display_only]
        self.to_redo[lesson] = answers if made.edit.kind.is_display_only else []
        for key, edits in (*self.to_undo.items(), *self.to_redo.items()):
            if key != lesson and not made.edit.kind.is_display_only:
                edits[:] = _still_safe(edits, made)


def _still_safe(edits: list[MadeEdit], made: MadeEdit) -> list[MadeEdit]:
    """Those of another lesson's edits that can be reversed without wiping out what has just been `made`."""
    # A merge moves answers in every lesson, and all lessons share the class list.
    if made.merges_pupils or any(each.merges_pupils for each in edits):
        return []
    return [each for each in edits if not (each.edit.kind is made.edit.kind is EditKind.CLASS_LIST)]
