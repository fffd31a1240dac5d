"""The kinds of machine, one for each day of the week. Dates and codes rest on them, so they never change."""

from enum import IntEnum

from coin_games_gui.machines.engine.rule import PIECES, Question
from coin_games_gui.machines.engine.toolbox import Toolbox

_FIXED, _YOURS, _ITS, _EARLIER = (PIECES[start : start + 3] for start in range(0, 12, 3))
_LAST_ROUND = (Question.WHO_WON, Question.YOUR_THROW, Question.ITS_THROW)
_TWO_ROUNDS = (Question.WHO_WON, Question.ITS_THROW, Question.REPEATED)


class Grade(IntEnum):
    """The values are ISO weekdays, so Monday is 1. FIRST is the tutorial machine."""

    FIRST = 0
    GENTLE = 1
    MIRROR = 2
    CLOCKWORK = 3
    MEMORY = 4
    EXCEPTION = 5
    LIAR = 6
    MASTER = 7

    @property
    def toolbox(self) -> Toolbox:
        return _TOOLBOXES[self]


DAILY_GRADES = tuple(Grade)[1:]
_TOOLBOXES = {
    Grade.FIRST: Toolbox(_LAST_ROUND[:2], _FIXED + _YOURS[:1]),
    Grade.GENTLE: Toolbox(_LAST_ROUND[:1], _FIXED + _YOURS),
    Grade.MIRROR: Toolbox(_LAST_ROUND[1:], _FIXED + _YOURS + _ITS),
    Grade.CLOCKWORK: Toolbox((Question.EVERY_2, Question.EVERY_3, Question.EVERY_4), _FIXED + _YOURS + _ITS),
    Grade.MEMORY: Toolbox(_TWO_ROUNDS, _FIXED + _YOURS + _EARLIER),
    Grade.EXCEPTION: Toolbox(_LAST_ROUND, _FIXED + _YOURS + _ITS, has_quirk=True),
    Grade.LIAR: Toolbox(_LAST_ROUND, _FIXED + _YOURS + _ITS, lies=True),
    Grade.MASTER: Toolbox(_TWO_ROUNDS, PIECES, has_quirk=True),
}
