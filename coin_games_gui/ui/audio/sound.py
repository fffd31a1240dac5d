"""The game's sounds. All are in C major, so that they sound well when they overlap."""

import weakref
from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QObject

from coin_games_gui.ui.audio.speaker import Speaker
from coin_games_gui.ui.audio.synth import BELL, COIN, MARIMBA, PAPER, WOOD, Note, Tune


class Cue(Enum):
    TOSS = auto()
    LAND = auto()
    FLIP = auto()
    SHAKE = auto()
    TICK = auto()
    POINT_YOU = auto()
    POINT_OPPONENT = auto()
    TIE = auto()
    MATCH_POINT = auto()
    WIN = auto()
    LOSS = auto()
    WHIRR = auto()
    CLUNK = auto()
    BUZZ = auto()
    CRACK = auto()


# A pentatonic scale, in semitones: no two of its notes clash.
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)
HIGHEST_STREAK = len(_SCALE) - 2

_SCORES: dict[Cue, Tune] = {
    Cue.TOSS: (Note(WOOD, 0, 19, 0.04, 0.07), Note(COIN, 0.008, 31, 0.5, 0.11)),
    Cue.LAND: (
        Note(WOOD, 0, -5, 0.11, 0.17),
        Note(COIN, 0, 36, 0.09, 0.07),
        Note(COIN, 0.055, 36, 0.08, 0.04),
        Note(COIN, 0.09, 36, 0.12, 0.025),
    ),
    Cue.FLIP: (Note(PAPER, 0, 14, 0.07, 0.12), Note(PAPER, 0.03, 21, 0.08, 0.16), Note(WOOD, 0.075, 7, 0.05, 0.07)),
    Cue.SHAKE: (Note(WOOD, 0, -3, 0.12, 0.18), Note(PAPER, 0, 16, 0.07, 0.06)),
    Cue.TICK: (Note(WOOD, 0, 21, 0.06, 0.14),),
    Cue.TIE: (Note(MARIMBA, 0, 7, 0.2, 0.13), Note(MARIMBA, 0.1, 7, 0.28, 0.11)),
    # A ratchet that winds up, and the bolt that it lets fall.
    Cue.WHIRR: tuple(Note(WOOD, 0.05 * notch, 16 + notch, 0.04, 0.09) for notch in range(4)),
    Cue.CLUNK: (Note(WOOD, 0, -8, 0.12, 0.2), Note(COIN, 0.03, 24, 0.16, 0.05)),
    Cue.BUZZ: tuple(Note(MARIMBA, start, pitch, 0.3, 0.13) for start in (0, 0.17) for pitch in (-8, -7)),
    # The tumblers fall, the door opens, and a bell for each star.
    Cue.CRACK: (
        *(Note(WOOD, 0.11 * tumbler, 7 + 2 * tumbler, 0.06, 0.16) for tumbler in range(5)),
        *(Note(MARIMBA, 0.66, pitch, 1.1, 0.09) for pitch in (-5, 0, 7)),
        *(Note(BELL, 0.85 + 0.34 * star, pitch, 0.7, 0.15) for star, pitch in enumerate((16, 19, 24))),
    ),
    # Two heartbeats under a chord that waits to be resolved.
    Cue.MATCH_POINT: (
        *(Note(MARIMBA, start, -5, 0.3, volume) for start, volume in ((0, 0.17), (0.14, 0.11), (0.42, 0.17))),
        Note(MARIMBA, 0.56, -5, 0.4, 0.11),
        Note(BELL, 0.14, 14, 0.7, 0.05),
        Note(BELL, 0.42, 17, 0.7, 0.06),
        Note(BELL, 0.56, 23, 0.7, 0.06),
    ),
    Cue.WIN: (
        *(Note(BELL, 0.1 * beat, pitch, 0.45, 0.15) for beat, pitch in ((0, 7), (1, 12), (2, 16), (3, 19), (5, 16))),
        Note(BELL, 0.6, 19, 0.4, 0.14),
        Note(MARIMBA, 0, 0, 0.6, 0.1),
        Note(MARIMBA, 0.3, -5, 0.6, 0.1),
        *(Note(MARIMBA, 0.8 + 0.02 * place, pitch, 1.1, 0.08) for place, pitch in enumerate((0, 7, 16))),
        Note(BELL, 0.8, 24, 1.2, 0.15),
        Note(COIN, 0.95, 31, 0.6, 0.03),
        Note(COIN, 1.05, 36, 0.7, 0.03),
    ),
    # A sigh down to A minor.
    Cue.LOSS: (
        *(Note(MARIMBA, 0.22 * beat, pitch, 0.6, 0.15) for beat, pitch in enumerate((16, 14, 11))),
        Note(MARIMBA, 0, 5, 0.8, 0.07),
        Note(MARIMBA, 0.44, 4, 0.6, 0.07),
        Note(MARIMBA, 0.74, 9, 1.2, 0.14),
        Note(BELL, 0.76, 0, 1.2, 0.07),
        Note(BELL, 0.78, -3, 1.2, 0.08),
    ),
}


def tune(cue: Cue, streak: int = 0) -> Tune:
    """The notes of a cue. Your point steps up and the opponent's steps down; both get higher as a streak grows."""
    step = min(max(streak, 1), HIGHEST_STREAK) - 1
    low, high = _SCALE[step], _SCALE[step + 2]
    if cue is Cue.POINT_YOU:
        return Note(BELL, 0, low + 12, 0.25, 0.13), Note(BELL, 0.07, high + 12, 0.5, 0.17)
    if cue is Cue.POINT_OPPONENT:
        return Note(MARIMBA, 0, high, 0.22, 0.15), Note(MARIMBA, 0.085, low, 0.42, 0.18)
    return _SCORES[cue]


class Sound(QObject):
    """Plays cues whenever `wanted` says so, without ever waiting. With no audio device it is silent."""

    def __init__(self, wanted: Callable[[], bool]) -> None:
        super().__init__()
        self._wanted = wanted
        self._speaker = Speaker([tune(cue) for cue in (Cue.MATCH_POINT, Cue.WIN, Cue.LOSS)])
        # Also runs at exit, before the device could call into a Python that is shutting down.
        weakref.finalize(self, self._speaker.close)

    def play(self, cue: Cue, streak: int = 0) -> None:
        if self._wanted():
            self._speaker.play(tune(cue, streak))

    def close(self) -> None:
        self._speaker.close()
