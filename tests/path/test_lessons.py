"""What holds for every game's lesson."""

from dataclasses import replace
from random import Random

import pytest

from coin_games_gui.app.games import GAMES
from coin_games_gui.path.runner import LessonPage
from coin_games_gui.play.game import Sitting
from coin_games_gui.play.store import Store
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.audio.sound import Cue
from tests.path.learner import Learner, QuickLearner, sentences

WITH_LESSONS = {spec.key: spec for spec in GAMES if spec.lesson}
SEEDS = range(8)


def luck_of(window, spec, seed, cues):
    """Go through the lesson unseen, and return the points and bets won less those lost."""
    store, rng = Store(None), Random(seed)
    learner = QuickLearner(spec, replace(window.context, sitting=Sitting(Randomness(seed), store)))
    cues.clear()

    def watch():
        slide = learner.page.slide
        assert 1 <= sentences(learner.says) <= 2, learner.says
        # F skips a race that is running by itself, as in the game.
        assert slide.done or len(learner.keys) != 1 or learner.keys[0] in ("Enter", "F"), learner.says
        assert len(set(learner.keys)) == len(learner.keys) and (slide.picture is None or slide.picture.description)

    for step in learner.page.steps:
        assert learner.finish_step(rng, watch) > 0, f"{step.__name__} asks for nothing"
        if not learner.page.at_last_step:
            learner.key("Enter")
    store.close()
    heard = [cue for cue, _ in cues]
    return heard.count(Cue.POINT_YOU) - heard.count(Cue.POINT_OPPONENT)


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_the_luckiest_and_the_unluckiest_reach_the_game_by_keyboard(open_window, cues, game):
    first = open_window("learn")
    luck = {seed: luck_of(first, WITH_LESSONS[game], seed, cues) for seed in SEEDS}
    first.close()
    assert min(luck.values()) < max(luck.values())
    for seed in (min(SEEDS, key=luck.get), max(SEEDS, key=luck.get)):
        window, rng = open_window("learn", Randomness(seed)), Random(seed)
        window.resize(760, 440)
        learner = Learner(window, game)

        def watch(learner=learner):
            assert learner.window.size().toTuple() == (760, 440) and learner.page.minimumSizeHint().width() <= 760

        for _ in learner.page.steps:
            learner.finish_step(rng, watch)
            learner.key("Enter")
        assert window.tab.top.spec.key == game and window.tab.top.model.match_id is None
        assert not window.context.sitting.store.read(lambda history: history.tabs())
        window.open_tab("learn")
        assert window.tab.top.lessons[game].status == "Done! Play it again"
        window.close()


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_every_step_comes_back_as_it_was_left(open_window, game):
    window, rng = open_window("learn", Randomness(0)), Random(0)
    spec = WITH_LESSONS[game]
    learner = QuickLearner(spec, window.context)
    for _ in learner.page.steps[:-1]:
        learner.finish_step(rng)
        reopened = LessonPage(spec, spec.lesson(), window.context)
        assert reopened.slide.done and reopened.board.accessibleName() == learner.page.board.accessibleName()
        learner.key("Enter")


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_the_last_answer_finishes_the_lesson(open_window, game):
    learner = Learner(open_window("learn"), game)
    learner.reach(learner.page.steps[-1])
    learner.finish_step(Random(0))
    learner.key("Escape")
    assert learner.page.lessons[game].status == "Done! Play it again"
