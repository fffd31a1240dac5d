"""Fake or real? Half the class toss a coin, half make it up, and the class and the Oracle tell them apart."""

from coin_games_gui.classroom.classes.class_file import SEQUENCES_LESSON
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.lessons.fake_or_real.handouts import plan, worksheet
from coin_games_gui.classroom.lessons.fake_or_real.home import FakeOrRealHome, as_work
from coin_games_gui.classroom.lessons.fake_or_real.model import VotingClass
from coin_games_gui.classroom.lessons.fake_or_real.simulated import sample_entries
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.slides.asks import OptionAsk, TossesAsk
from coin_games_gui.storage.spreadsheet import Rows
from coin_games_gui.ui.words import tr

TRUTH = OptionAsk(
    "truth",
    lambda: tr("The truth"),
    lambda: tr("Are your tosses real or fake? Keep it secret!"),
    lambda: {"real": tr("Real: I tossed a coin"), "fake": tr("Fake: I made them up")},
)
TOSSES = TossesAsk("tosses", lambda: tr("Tosses"), lambda: tr("Enter your tosses, in order."), 100)


def _export(run: LessonRun) -> Rows:
    yield "name", "sequence", "true answer"
    for entry in VotingClass(run.room).entries:
        yield entry.name, entry.tosses, as_work(entry)["truth"]


def _progress(room: OpenClass) -> str:
    classroom = VotingClass(room)
    if voted := sum(each.progress.vote is not None for each in classroom.members):
        return tr("{n} votes taken", "", voted)
    return tr("{n} sequences", "", len(classroom.members)) if classroom.members else ""


LESSON: ClassLesson = ClassLesson(
    SEQUENCES_LESSON,
    lambda: tr("Fake or real?"),
    lambda: tr("Some toss a coin, and some make it up. Can the class tell which?"),
    "lessons/fake-or-real",
    [TOSSES, TRUTH],
    lambda rng: list(map(as_work, sample_entries(rng))),
    worksheet,
    plan,
    _export,
    home=lambda room, context: FakeOrRealHome(LESSON, room, context),
    progress=_progress,
)
