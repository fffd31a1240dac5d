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
    ADD_SEQUENCES = auto()
    REMOVE_SEQUENCES = auto()
    TYPE_SEQUENCE = auto()
    VOTE = auto()
    TURN = auto()
    ACT_ON_STEP = auto()
    RESTART = auto()

    @property
    def only_shows(self) -> bool:
        """Whether it changes what the room sees, and no answer."""
        return self in (EditKind.TURN, EditKind.ACT_ON_STEP)


class Edit(NamedTuple):
    """`lesson` is the one that was in view. `number` counts answers or sequences, or names a step from 1."""

    lesson: str
    kind: EditKind
    number: int = 0


class MadeEdit(NamedTuple):
    edit: Edit
    before: SchoolClass
    after: SchoolClass

    def reversed(self) -> "MadeEdit":
        return MadeEdit(self.edit, self.after, self.before)

    def applied_to(self, content: SchoolClass) -> SchoolClass:
        """Only the part that the edit concerns is touched, so later work in other lessons stays."""
        lesson, after = self.edit.lesson, self.after
        if content is self.before:
            # Nothing else has changed since, and this also puts the pupils back in their order.
            return after
        if self.edit.kind is EditKind.RENAME:
            return content._replace(name=after.name)
        if self.edit.kind is EditKind.CLASS_LIST:
            return content.with_list(after.class_list)
        if self.edit.kind.only_shows or self.edit.kind is EditKind.RESTART:
            content = content.with_notes(lesson, after.lessons.get(lesson, {}))
        return content if self.edit.kind.only_shows else content.with_work(lesson, after.work_in(lesson))


class EditHistory:
    """One class's edits. Each lesson can undo and redo those that were made in it, and no others."""

    def __init__(self) -> None:
        self.to_undo = defaultdict[str, list[MadeEdit]](list)
        self.to_redo = defaultdict[str, list[MadeEdit]](list)

    def record(self, made: MadeEdit, continued: bool) -> None:
        """A `continued` edit is undone together with the class's last one, if that was the same."""
        lesson, earlier = made.edit.lesson, self.to_undo[made.edit.lesson]
        if continued and earlier and earlier[-1].edit == made.edit and earlier[-1].after is made.before:
            made = made._replace(before=earlier.pop().before)
        earlier[:] = [*earlier[1 - _MOST_UNDONE :], made]
        # Merely looking at another step must not cost the answers that could be redone.
        answers = [each for each in self.to_redo[lesson] if not each.edit.kind.only_shows]
        self.to_redo[lesson] = answers if made.edit.kind.only_shows else []
        if made.edit.kind is EditKind.CLASS_LIST:
            # The class has one list, so undoing an older one from elsewhere would wipe this.
            for key, edits in (*self.to_undo.items(), *self.to_redo.items()):
                edits[:] = [each for each in edits if key == lesson or each.edit.kind is not EditKind.CLASS_LIST]
