"""Short ways to fill a class and to read its slides."""

import re
from random import Random

from PySide6.QtGui import QImage, QPainter

from coin_games_gui.classroom.classes.edits import NO_LESSON, Edit, EditKind
from coin_games_gui.classroom.classes.entries import SEQUENCES_LESSON, truth_of
from coin_games_gui.classroom.classes.list_draft import ListDraft
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.lessons.spec import STAGE
from coin_games_gui.classroom.reading.entries import TossSequence
from tests.pictures import words_painted


def new_room(folder, name="7b"):
    return OpenClass(folder, folder.new_class(name), Random(0))


def take(run, rows):
    """As typed by a teacher, who takes every unclear name for a new pupil's."""
    (intake := run.intake(rows)).give_rest_to_newcomers()
    run.accept(intake)


def list_pupils(room, names, lesson=NO_LESSON):
    draft = ListDraft(room.content, None)
    for name in names:
        draft.add(name)
    room.change(draft.result, Edit(lesson, EditKind.CLASS_LIST))


def sequences_in(content):
    names = {"": ""} | {each.id: each.name for each in content.pupils}
    entries = (each for each in content.entries_in(SEQUENCES_LESSON) if "tosses" in each.work)
    return [TossSequence(names[each.pupil], each.work["tosses"], truth_of(each.work)) for each in entries]


def numbers(text):
    return [float(each.replace(",", "")) for each in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


def choose(step, run, key):
    next(each for each in step(run).choices if each.key == key).action()
    return step(run)


def painted(slide, time=1):
    image = QImage(STAGE.size().toSize(), QImage.Format.Format_ARGB32)
    image.fill(0)
    with words_painted() as words, QPainter(image) as painter:
        slide.picture.draw(painter, time)
    return image, words
