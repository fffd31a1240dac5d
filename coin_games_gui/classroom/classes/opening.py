"""Opens a class that was saved to a file, perhaps on another computer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.class_format import NewerFormatError, decode
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.pupils import SchoolClass
from coin_games_gui.classroom.reading.facts import MOST_MEGABYTES
from coin_games_gui.storage.trouble import cause_of
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.words import tr

CLASS_ENDING = "coinclass"


def open_class_file(path: Path, room: OpenClass, parent: QWidget, complain: Callable[[str], object]) -> None:
    """A class that is here already, with other answers, is replaced only if the teacher says so."""
    try:
        if path.stat().st_size > MOST_MEGABYTES * 10**6 or not path.is_file():
            raise ValueError
        content = decode(path.read_bytes(), path.stem)
    except OSError as error:
        complain(tr("Could not read the class in {name}: {cause}.", name=path.name, cause=cause_of(error)))
    except NewerFormatError:
        complain(tr("The class in {name} needs a newer Coin Games. Its file has been left as it is.", name=path.name))
    except ValueError:
        complain(tr("{name} is not a saved class, or it is damaged.", name=path.name))
    else:
        _take_in(content, room, parent)


def _take_in(content: SchoolClass, room: OpenClass, parent: QWidget) -> None:
    copies = [each for each in (room.stored, *room.folder.classes) if each.content.id == content.id]

    def keep_both() -> None:
        room.open(room.folder.adopt(content))

    def replace() -> None:
        room.open(copies[0])
        room.replace(content)

    if same := [each for each in copies if _essence(each.content) == _essence(content)]:
        room.open(same[0])
    elif copies:
        detail = tr(
            "The two differ. Answers here: {here}. Answers in the file: {there}. Replacing cannot be undone.",
            here=sum(map(len, copies[0].content.entries.values())),
            there=sum(map(len, content.entries.values())),
        )
        question = tr("“{name}” is on this computer already", name=copies[0].content.name[:40])
        answers = {tr("Replace it with the file"): replace, tr("Keep both"): keep_both}
        Confirmation(parent, question, detail, tr("Cancel"), answers).open()
    else:
        keep_both()


def _essence(content: SchoolClass) -> object:
    return content.pupils, {key: each for key, each in content.entries.items() if each}, content.lessons
