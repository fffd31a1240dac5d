"""What the lessons draw."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from coin_games_gui.games.penney.lesson.pictures import games_picture
from coin_games_gui.games.rps.lesson.pictures import place_of, triangle
from coin_games_gui.slides.slide import PICTURE
from coin_games_gui.ui.theme import colors
from tests.path.learner import Learner
from tests.path.test_lessons import WITH_LESSONS
from tests.pictures import color_counts


def painted(picture, time=1.0):
    image = QImage(PICTURE.size().toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        picture.draw(painter, time)
    return image


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_no_step_ends_on_a_blank_picture(qapp, game):
    learner, rng, pictures = Learner(game), Random(0), {}
    for step in learner.model.steps:
        learner.finish_step(rng)
        if picture := learner.slide.picture:
            pictures[step.__name__] = painted(picture)
        learner.key("Enter")
    assert pictures
    assert [name for name, image in pictures.items() if len(color_counts(image)) == 1] == []


@pytest.mark.parametrize(("wins", "time"), [(250, 1.0), (667, 1.0), (250, 0.5)])
def test_the_thousand_games_are_coloured_as_they_were_won(qapp, wins, time):
    def areas(wins, time):
        counts = color_counts(painted(games_picture(("HHT", "THH"), 1000, wins), time))
        return [counts[QColor(ink).rgba()] for ink in (colors().you, colors().opponent)]

    every_dot = areas(1000, 1.0)[0] - areas(0, 1.0)[0]
    shares = [(after - before) / every_dot for before, after in zip(areas(None, 1.0), areas(wins, time), strict=True)]
    assert shares == pytest.approx([wins / 1000 * time, (1 - wins / 1000) * time], abs=0.04)


def test_a_mix_that_was_tried_grows_with_what_the_best_reply_earns(qapp):
    def dot_area(mix, seen):
        image, centre = painted(triangle((0, 0, 12), seen, None)), place_of(mix).toPoint()
        untried = painted(triangle((0, 0, 12), [], None))
        around = [(centre.x() + x, centre.y() + y) for x in range(-12, 13) for y in range(-12, 13)]
        return sum(image.pixel(*point) != untried.pixel(*point) for point in around)

    corner, leaning, even = (12, 0, 0), (6, 3, 3), (4, 4, 4)
    assert dot_area(corner, [corner]) > dot_area(leaning, [leaning]) > dot_area(even, [even]) == 0
