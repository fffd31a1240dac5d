"""How long a key in a class lesson holds up the window, with 28 and 300 pupils: python3 tasks.py benchmark lessons"""

import os
import tempfile
from itertools import product
from pathlib import Path
from random import Random
from time import perf_counter

from PySide6.QtWidgets import QApplication

from coin_games_gui.app.desktop import build_window
from coin_games_gui.app.folders import locate_files
from coin_games_gui.classroom.collecting.hand_in import HandIn, to_line
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.slides.asks import NumberAsk, OptionAsk
from tests.classroom.teaching import list_pupils

SIZES, MOST_KEYS = (28, 300), 40
SYLLABLES = ["".join(each) for each in product("BDKLMNRSTV", "aeiou", "lns")]


def chat_for(lesson, names, rng):
    def answer(ask):
        if isinstance(ask, NumberAsk):
            return rng.choice(ask.allowed[:15])
        return rng.choice(list(ask.options())) if isinstance(ask, OptionAsk) else fair_tosses(rng, ask.length)

    work = ({ask.key: answer(ask) for ask in lesson.asks} for _ in names)
    return "\n".join(to_line(HandIn(lesson.key, name.lower(), next(work), 1)) for name in names)


def slowest_keys(window, size):
    """For each lesson, the longest time from an action to its painted result, and which action that was."""
    tab, rng = window.tab, Random(size)
    names = [" ".join(each) for each in rng.sample(list(product(SYLLABLES[:75], SYLLABLES[75:])), size)]
    tab.home.room.open(tab.home.room.folder.new_class(f"Class of {size}"))
    list_pupils(tab.home.room, names)

    def timed(action, *given):
        start = perf_counter()
        action(*given)
        QApplication.processEvents()
        window.repaint()
        return perf_counter() - start

    for lesson in LESSONS:
        times = [(timed(tab.home.open_lesson(lesson).receive, chat_for(lesson, names, rng)), "the paste")]
        times += [(timed(tab.top.press, "Enter"), each) for each in ("adding", "starting")]
        assert len(tab.top.run.entries) == size
        times += [(timed(tab.top.press, "PageDown"), f"step {tab.top.model.step + 1}") for _ in range(MOST_KEYS)]
        tab.pop_all()
        yield max(times)


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication(["lessons", "-style", "fusion"])
    with tempfile.TemporaryDirectory() as folder:
        window = build_window(locate_files(Path(folder)), Randomness(0), "classroom")
        window.context.settings.set_animations(False)
        window.context.sound.play = lambda *_: None
        window.resize(1024, 768)
        window.show()
        small, large = (list(slowest_keys(window, size)) for size in SIZES)
        for lesson, (few, _), (many, what) in zip(LESSONS, small, large, strict=True):
            print(f"{lesson.key}: {few:.3f} s, and {many:.3f} s at {what}, {many / few:.1f} times")
        window.close()
    application.shutdown()


if __name__ == "__main__":
    main()
