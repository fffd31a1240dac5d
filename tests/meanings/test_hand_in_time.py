"""A hand-in's time, which tells the teacher's computer which of two is the correction."""

import time

from PySide6.QtWidgets import QApplication

from coin_games_gui.classroom.collecting.hand_in import find_hand_ins
from tests.helpers import paste


def test_a_hand_in_carries_the_time_at_which_it_was_made(classroom, monkeypatch):
    classroom.click("I’m a pupil")
    classroom.type("3")
    for typed in ("Ana", "5", "9"):
        paste(classroom.window.focusWidget(), typed)
        classroom.enter()
    for now in (1_800_000_000, 1_800_000_060):
        classroom.click("‹ Back")
        monkeypatch.setattr(time, "time", lambda now=now: now + 0.25)
        classroom.enter()
        classroom.click("Copy the line")
        assert [each.made_at for _, each in find_hand_ins(QApplication.clipboard().text())] == [now]
