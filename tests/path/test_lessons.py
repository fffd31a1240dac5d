"""What holds for every game's lesson."""

from random import Random

import pytest

from coin_games_gui.app.games import GAMES
from coin_games_gui.match.places import Place
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.pages import Destination
from tests.drivers import Driver
from tests.path.learner import Learner, WindowLearner, sentences
from tests.saving.records import load_progress

WITH_LESSONS = {spec.key: spec for spec in GAMES if spec.lesson}
SEEDS = range(8)
TAUGHT = {"penney": "computer", "mind-reader": "classic", "rps": "oracle"}


def shown_by(slide):
    return slide.says, slide.picture and slide.picture.description, slide.table and slide.table.position


def luck_of(game, seed):
    """Go through the lesson unseen, and return the points and bets won less those lost."""
    learner, rng, lead = Learner(game, seed), Random(seed), 0

    def watch():
        slide = learner.slide
        assert 1 <= sentences(learner.says) <= 2, learner.says
        # F skips a race that is running by itself, as in the game.
        assert slide.done or len(learner.keys) != 1 or learner.keys[0] in ("Enter", "F"), learner.says
        assert len(set(learner.keys)) == len(learner.keys) and (slide.picture is None or slide.picture.description)

    for step in learner.model.steps:
        assert learner.finish_step(rng, watch) > 0, f"{step.__name__} asks for nothing"
        if table := learner.slide.table:
            lead += table.position.match.points.wins - table.position.match.points.losses
        if not learner.model.at_last_step:
            learner.key("Enter")
    return lead + learner.cues.count(Cue.POINT_YOU) - learner.cues.count(Cue.POINT_OPPONENT)


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_the_luckiest_and_the_unluckiest_reach_the_game_by_keyboard(open_window, game):
    luck = {seed: luck_of(game, seed) for seed in SEEDS}
    assert min(luck.values()) < max(luck.values())
    for seed in (min(SEEDS, key=luck.get), max(SEEDS, key=luck.get)):
        window, rng = open_window("path", Randomness(seed)), Random(seed)
        window.resize(760, 440)
        window.go_to(Destination(Place.GAME, game, list(WITH_LESSONS[game].cast)[-1]))
        learner = WindowLearner(window, game)

        def watch(learner=learner):
            assert learner.window.size().toTuple() == (760, 440) and learner.page.minimumSizeHint().width() <= 760

        for _ in learner.model.steps:
            learner.finish_step(rng, watch)
            if not learner.model.at_last_step:
                learner.key("Enter")
        Driver(window).click("Play the game")
        model = window.tab.top.model
        assert (model.offer.key, model.opponent_key, model.match_id) == (game, TAUGHT[game], None)
        assert not window.context.store.read(lambda history: history.games())
        window.open_tab("path")
        assert window.tab.top.spots[Destination(Place.LESSON, game)].accessibleDescription() == "Done"
        window.close()


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_every_step_comes_back_as_it_was_left(qapp, game):
    learner, rng = Learner(game), Random(0)
    for _ in learner.model.steps[:-1]:
        learner.finish_step(rng)
        reopened = LessonModel(game, learner.model.steps, learner.context).slide
        assert reopened.done and shown_by(reopened) == shown_by(learner.slide)
        learner.key("Enter")


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_the_last_answer_finishes_the_lesson(qapp, game):
    learner = Learner(game)
    learner.reach(learner.model.steps[-1])
    assert not load_progress(learner.context, game).finished
    learner.finish_step(Random(0))
    assert load_progress(learner.context, game).finished
