import math
from array import array
from itertools import pairwise

import pytest

from coin_games_gui.ui.audio.synth import MOST_VOICES, RATE, Mixer, Note, Timbre, Wave, render

PURE = Timbre(0.003, (Wave(1, 1, 1),))


def read(mixer, count):
    return list(array("f", mixer.read(count)))


def test_a_note_has_its_pitch_start_and_volume():
    samples = render((Note(PURE, 0.5, 9, 1, 0.2),))
    assert not any(samples[: RATE // 2])
    assert sum(before <= 0 < after for before, after in pairwise(samples)) == 440
    assert max(samples) == pytest.approx(0.2, rel=0.05)


def test_overlapping_sounds_add_up_and_then_there_is_silence():
    mixer = Mixer()
    mixer.add([0.01] * 4)
    assert read(mixer, 2) == pytest.approx([0.01] * 2, rel=0.01)
    mixer.add([0.02] * 3)
    assert read(mixer, 5) == pytest.approx([0.03, 0.03, 0.02, 0, 0], rel=0.01)
    assert not mixer.busy


def test_a_pile_of_sounds_does_not_clip():
    mixer = Mixer()
    for _ in range(50):
        mixer.add(render((Note(PURE, 0, 9, 1, 0.3),)))
    assert 0.5 < max(map(abs, read(mixer, RATE))) < 0.9


def test_one_sound_too_many_fades_the_oldest_without_a_click():
    mixer = Mixer()
    mixer.add([0.1] * 1000)
    heard = read(mixer, 100)
    for _ in range(MOST_VOICES):
        mixer.add([0.0] * 1000)
    heard += read(mixer, 100) + read(mixer, 100)
    assert heard[-1] == 0
    assert max(math.fabs(after - before) for before, after in pairwise(heard)) < 0.002
