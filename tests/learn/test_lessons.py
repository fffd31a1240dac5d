"""What holds for every game's lesson."""

from random import Random

import pytest

from coin_games_gui.app.games import GAMES
from coin_games_gui.rules.randomness import Randomness
from tests.learn.learner import Learner, sentences

WITH_LESSONS = [spec.key for spec in GAMES if spec.lesson]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", WITH_LESSONS)
def test_a_lesson_is_played_to_its_game_by_keyboard(open_window, game, seed):
    window, rng = open_window("learn", Randomness(seed)), Random(seed)
    window.resize(760, 440)
    learner, drawn = Learner(window, game), set()

    def watch():
        slide = learner.page.slide
        assert 1 <= sentences(learner.says) <= 2, learner.says
        assert len(set(learner.keys)) == len(learner.keys) and (slide.picture is None or slide.picture.description)
        if learner.says not in drawn:
            drawn.add(learner.says)
            assert window.grab().size().toTuple() == (760, 440)
            assert learner.page.minimumSizeHint().width() <= 760

    for step in learner.page.steps:
        assert learner.finish_step(rng, watch) > 0, f"{step.__name__} asks for nothing"
        learner.key("Enter")
    assert window.tab.top.spec.key == game and window.tab.top.model.match_id is None
    assert not window.context.sitting.store.read(lambda history: history.records(window.context.sitting.player))
    window.open_tab("learn")
    assert window.tab.top.lessons[game].status == "Done! Play it again"
