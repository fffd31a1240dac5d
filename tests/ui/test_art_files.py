from itertools import combinations
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from coin_games_gui.resource_finder import resource_path

ART = resource_path("art")
CHARACTERS = sorted(folder.name for folder in (ART / "characters").iterdir())
MOODS = ("waiting", "smug", "rattled", "beaten", "triumphant")
# What the oldest Qt that we support draws properly.
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
ELEMENTS = SHAPES | {"svg", "g", "defs", "linearGradient", "radialGradient", "stop"}


def draw(character, mood, side):
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        for layer in ("body", mood):
            QSvgRenderer(str(ART / "characters" / character / f"{layer}.svg")).render(painter)
    return image


def test_every_drawing_is_plain_svg(qapp):
    for path in ART.rglob("*.svg"):
        assert QSvgRenderer(str(path)).isValid(), path
        assert {element.tag.split("}")[-1] for element in ElementTree.parse(path).iter()} <= ELEMENTS, path


@pytest.mark.parametrize("character", CHARACTERS)
def test_no_mood_is_cut_off_by_the_edge(qapp, character):
    for mood in MOODS:
        image = draw(character, mood, 400)
        border = [point for at in range(400) for point in ((at, 0), (at, 399), (0, at), (399, at))]
        assert [point for point in border if image.pixelColor(*point).alpha() > 128] == [], mood


@pytest.mark.parametrize("character", CHARACTERS)
def test_moods_differ_even_when_small(qapp, character):
    images = {mood: draw(character, mood, 56) for mood in MOODS}
    for one, other in combinations(MOODS, 2):
        pairs = zip(images[one].constBits(), images[other].constBits(), strict=True)
        assert sum(abs(first - second) > 64 for first, second in pairs) > 200, (one, other)
