"""Makes and mixes sound. Every tone is a few sine waves that die away, as those of a struck object do."""

import cmath
import math
import time
from array import array
from collections import deque
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, repeat, zip_longest
from operator import add, mul
from typing import NamedTuple

RATE = 24_000
MOST_VOICES = 8
_CEILING = 0.8
# A wave ends at this fraction of its starting amplitude, too faint for the cut to click.
_FAINTEST = 0.002
_BLOCK = 1024


class Wave(NamedTuple):
    """One sine wave of a timbre. Its frequency, strength and length are multiples of the note's."""

    ratio: float
    strength: float
    length: float


class Timbre(NamedTuple):
    attack: float
    waves: tuple[Wave, ...]


class Note(NamedTuple):
    """`start` and `length` are in seconds, and `pitch` is in semitones above middle C."""

    timbre: Timbre
    start: float
    pitch: float
    length: float
    volume: float


Tune = tuple[Note, ...]

BELL = Timbre(0.003, (Wave(1, 1, 1), Wave(2, 0.25, 0.6), Wave(3, 0.1, 0.3)))
MARIMBA = Timbre(0.004, (Wave(1, 1, 1), Wave(2, 0.3, 0.5), Wave(4, 0.25, 0.25)))
WOOD = Timbre(0.002, (Wave(1, 1, 1), Wave(1.58, 0.5, 0.6), Wave(2.7, 0.25, 0.4)))
# The two nearly equal waves beat against each other, which is heard as a coin spinning.
COIN = Timbre(0.002, (Wave(1, 0.65, 1), Wave(1.011, 0.35, 1), Wave(2.32, 0.2, 0.5)))
# Many close waves blur into a rustle.
PAPER = Timbre(0.012, tuple(Wave(1.13**step + 0.05 * math.sin(step * step), 0.2, 1) for step in range(14)))


def frequency(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 9) / 12)


def _wave(note: Note, wave: Wave) -> list[float]:
    count = round(note.length * wave.length * RATE)
    step = cmath.rect(_FAINTEST ** (1 / count), math.tau * frequency(note.pitch) * wave.ratio / RATE)
    points = accumulate(repeat(step, count - 1), mul, initial=complex(note.volume * wave.strength))
    samples: list[float] = []
    while len(samples) < count:
        samples += [point.imag for _, point in zip(range(_BLOCK), points, strict=False)]
        _let_other_threads_run()
    attack = min(count, round(note.timbre.attack * RATE))
    for index in range(attack):
        samples[index] *= math.sin(math.pi / 2 * index / attack) ** 2
    return samples


def _let_other_threads_run() -> None:
    """Release the GIL. Otherwise the UI thread waits 5 ms for it, many times in one frame."""
    time.sleep(0)


@cache
def render(tune: Tune) -> Sequence[float]:
    samples = array("f", [0]) * (round(max(note.start + note.length for note in tune) * RATE) + 1)
    for note in tune:
        for wave in note.timbre.waves:
            added = _wave(note, wave)
            for offset in range(0, len(added), _BLOCK):
                block = added[offset : offset + _BLOCK]
                start = round(note.start * RATE) + offset
                span = slice(start, start + len(block))
                samples[span] = array("f", map(add, samples[span], block))
                _let_other_threads_run()
    return samples


class Mixer:
    """Adds up the sounds that overlap. One thread may call `add` while another calls `read`."""

    def __init__(self) -> None:
        self._arrivals: deque[Sequence[float]] = deque()
        self._voices: list[Sequence[float]] = []

    @property
    def busy(self) -> bool:
        return bool(self._arrivals or self._voices)

    def add(self, samples: Sequence[float]) -> None:
        self._arrivals.append(samples)

    def read(self, count: int) -> bytes:
        """The next `count` samples as 32-bit floats, squeezed so that no pile of sounds can clip."""
        while self._arrivals:
            self._voices.append(self._arrivals.popleft())
        blocks = [voice[:count] for voice in self._voices]
        # Sounds beyond MOST_VOICES are dropped, oldest first. They fade over this block, since a cut would click.
        for index, block in enumerate(blocks[:-MOST_VOICES]):
            blocks[index] = [sample * (1 - place / count) for place, sample in enumerate(block)]
        self._voices = [voice[count:] for voice in self._voices[-MOST_VOICES:] if len(voice) > count]
        sums = map(sum, zip_longest(*blocks, fillvalue=0.0))
        mixed = array("f", [_CEILING * math.tanh(total / _CEILING) for total in sums])
        return mixed.tobytes().ljust(count * mixed.itemsize, b"\0")
