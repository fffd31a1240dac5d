"""The games that the lesson plays against the Hustler, on the game's own stage."""

from functools import partial

from coin_games_gui.games.penney.model import COMPUTER, HUSTLER, PenneyModel
from coin_games_gui.games.penney.position import PenneyPosition, Phase
from coin_games_gui.rules.penney.options import PenneyOptions
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, side_choices
from coin_games_gui.slides.table import LessonTable
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import tr

_TOSS_MS = 500
# The notes hold one character for each action: H, T or one of these. Replaying them restores the games.
_CLEAR, _RACE, _NEXT = "<", ">", "N"


def _carry_out(model: PenneyModel, action: str, at_once: bool) -> bool:
    if action == _CLEAR:
        return all(model.take_back() for _ in model.patterns[0])
    if action == _RACE:
        return model.skip() if at_once else model.run()
    return model.next_game() if action == _NEXT else model.add(action)


class Games:
    """A few games in which the seat `opener` chooses first. The notes keep them under `name`."""

    def __init__(self, notes: Notes, name: str, opener: int, count: int) -> None:
        self._notes, self._name, self._opener, self._count = notes, name, opener, count
        self.table = notes.table_from(lambda: LessonTable(notes.chance(name), PenneyModel, self._replay))
        self.position: PenneyPosition = self.table.position

    @property
    def done(self) -> bool:
        return self.position.match.points.played >= self._count

    def choices(self) -> list[Choice]:
        phase = self.position.phase
        if phase is Phase.CHOOSING:
            return side_choices(lambda side: partial(self._do, side))
        if phase is Phase.OVER:
            return [] if self.done else [Choice(tr("Next game"), ENTER, partial(self._do, _NEXT))]
        toss = Choice(tr("Toss"), ENTER, partial(self._do, _RACE), cue=None)
        if phase is Phase.READY:
            return [toss]
        skip = Choice(tr("Skip"), tr("F", "the key for Skip"), self.table.model.skip, cue=None)
        return [toss, skip] if phase is Phase.PAUSED else [skip]

    def pick_again(self) -> Choice:
        return Choice(tr("Pick again"), tr("A", "the key for Pick again"), partial(self._do, _CLEAR))

    def show_me(self, pattern: str) -> Choice:
        return Choice(tr("Show me"), tr("S", "the key for Show me"), partial(self._do, _CLEAR + pattern))

    def _do(self, actions: str) -> None:
        for action in actions:
            if _carry_out(self.table.model, action, at_once=False):
                self._notes.set(**{self._name: self._notes.get(self._name, "") + action})

    def _replay(self, model: PenneyModel) -> None:
        model.set_opponent(COMPUTER if self._opener else HUSTLER)
        model.set_options(PenneyOptions(opener=self._opener, toss_interval_ms=_TOSS_MS))
        for action in self._notes.get(self._name, ""):
            _carry_out(model, action, at_once=True)
