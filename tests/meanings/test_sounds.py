"""Each sound, and the face that goes with it, tells what has just happened."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from coin_games_gui.machines.engine.dealing import of_day
from coin_games_gui.match.places import Place
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.pages import Destination
from tests.classroom.test_fake_or_real import FAKE
from tests.drivers import Driver
from tests.helpers import paste
from tests.machines.solver import TUESDAY
from tests.meanings.looking import look
from tests.path.learner import Learner
from tests.path.recounting import screens_of
from tests.path.stop_players import STOPS

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_machine_has_a_sound_and_a_face_for_each_deed(solver, heard):
    page = solver.page
    assert heard(solver.type, "R") == [Cue.WHIRR, Cue.CLUNK]
    assert heard(solver.type, "123") == [Cue.TICK] * 3
    solver.pencil(page.model.puzzle.machine.toolbox.rule(0))
    assert heard(solver.type, "C") == [Cue.BUZZ] and look(page.board).moods() == ["triumphant"]
    assert heard(page.hint.click) == [Cue.FLIP] and look(page.board).moods() == ["rattled"]
    assert heard(solver.crack)[-1] is Cue.CRACK and look(page.board).moods() == ["apart"]


def test_giving_up_sounds_like_a_loss_and_a_built_machine_clunks_once_it_is_whole(solver, heard):
    person = Driver(solver.window)
    solver.page.give_up.click()
    assert heard(person.click, "Give up") == [Cue.LOSS]
    solver.press(Qt.Key.Key_Escape)
    person.click("Build one for a friend")
    *unfinished, whole = heard(solver.pencil, of_day(TUESDAY).machine.rule)
    assert set(unfinished) == {Cue.TICK} and whole is Cue.CLUNK


@pytest.mark.parametrize(
    ("game", "key", "cue"), [("rps", "R", Cue.SHAKE), ("mind-reader", "H", Cue.FLIP), ("penney", "H", Cue.TICK)]
)
def test_a_move_begins_with_the_sound_of_its_game(play, heard, game, key, cue):
    assert heard(play(game, Randomness(0)).type, key)[0] is cue


def test_a_stop_and_a_chapter_end_with_a_fanfare(walker, heard):
    walker.open("rps", 1)
    assert heard(walker.answer, "111") == [Cue.TICK] * 3 + [Cue.WIN]
    assert heard(walker.window.go_to, Destination(Place.FINALE, "rps")) == [Cue.WIN]


@pytest.mark.parametrize("key", [key for key in STOPS if key != "closed-book"])
def test_a_puzzle_sounds_as_it_ended(qapp, key):
    """The match against Classic is left to the game's own sounds."""
    slides = [each.slide for each in screens_of(key, 1) if not each.slide.choices]
    fitting = {(True, Cue.POINT_YOU, Mood.RATTLED), (False, Cue.POINT_OPPONENT, Mood.SMUG)}
    assert slides and {(each.done, each.cue, each.mood) for each in slides} <= fitting


@pytest.mark.parametrize(
    ("game", "turns"),
    [
        ("penney", {"It can’t be done": (Cue.POINT_OPPONENT, Mood.TRIUMPHANT)}),
        ("rps", {"A corner": (Cue.POINT_OPPONENT, Mood.TRIUMPHANT), "A third of each": (Cue.WIN, Mood.BEATEN)}),
        ("mind-reader", {"Fifty, thank you": (Cue.LAND, Mood.WAITING)}),
    ],
)
def test_a_lessons_turning_points_have_their_sounds_and_faces(game, turns):
    learner, rng, found = Learner(game), Random(0), {}
    while len(found) < len(turns):
        learner.finish_step(rng)
        found |= {words: (learner.slide.cue, learner.slide.mood) for words in turns if learner.says.startswith(words)}
        if learner.model.at_last_step:
            break
        learner.key("Enter")
    assert found == turns


def test_every_tenth_toss_is_heard_on_the_pad_and_so_is_a_stray_key(classroom, heard):
    classroom.click("Fake or real?")
    classroom.click("Type a sheet")
    assert heard(classroom.type, "HT" * 10 + "X") == ([Cue.TICK] * 9 + [Cue.LAND]) * 2 + [Cue.TIE]


def test_every_tenth_toss_is_heard_on_a_pupils_page(classroom, heard):
    classroom.click("I’m a pupil")
    classroom.type("1")
    paste(classroom.window.focusWidget(), "Ana")
    classroom.enter()
    assert heard(classroom.type, "HT" * 10) == ([Cue.TICK] * 9 + [Cue.LAND]) * 2


@pytest.mark.parametrize(
    ("vote", "truth", "point", "ending"),
    [
        ("R", "R", Cue.POINT_YOU, Cue.WIN),
        ("R", "F", Cue.POINT_OPPONENT, Cue.LOSS),
        ("F", "R", Cue.TIE, Cue.TIE),
    ],
)
def test_the_vote_sounds_for_whoever_was_right(classroom, heard, vote, truth, point, ending):
    """The Oracle calls this sequence a fake."""
    classroom.click("Fake or real?")
    classroom.page.take_table([FAKE._replace(real=None)])
    classroom.page.run.keep(step=2)
    classroom.enter()
    assert heard(classroom.type, vote) == [Cue.FLIP]
    assert heard(classroom.type, truth) == [point]
    assert heard(classroom.enter) == [ending]


@pytest.mark.parametrize(("key", "chance"), [("2", Cue.TOSS), ("3", Cue.TOSS), ("4", Cue.SHAKE)])
def test_a_class_lesson_flips_to_reveal_and_tosses_or_shakes_for_chance(classroom, heard, key, chance):
    classroom.type(key)
    classroom.click("Try a sample class")
    classroom.enter()
    sounds = {"Reveal": Cue.FLIP, "Ten goes": Cue.TOSS, "100 more games": Cue.TOSS}
    sounds |= dict.fromkeys(("Shuffle the labels", "Shuffle 1,000 times"), Cue.SHAKE)
    found = set()
    while True:
        for label in filter(classroom.buttons, sounds):
            assert heard(classroom.click, label) == [sounds[label]], label
            found.add(sounds[label])
        if classroom.page.model.at_last_step:
            break
        classroom.page.onward.click()
    assert found == {Cue.FLIP, chance}
