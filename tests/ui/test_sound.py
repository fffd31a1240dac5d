import threading
from array import array
from itertools import pairwise

import pytest

from coin_games_gui.ui.audio import speaker
from coin_games_gui.ui.audio.sound import HIGHEST_STREAK, Cue, Sound, tune
from coin_games_gui.ui.audio.synth import RATE, frequency, render

POINTS = (Cue.POINT_YOU, Cue.POINT_OPPONENT)


class FakeDevice:
    def __init__(self):
        self.running = self.closed = False
        self.stream = None
        self.starts = 0

    def start(self, stream):
        self.stream, self.running = stream, True
        self.starts += 1

    def stop(self):
        self.running = False

    def close(self):
        self.running, self.closed = False, True

    def is_heard(self):
        return self.running and any(array("f", self.stream.send(2 * RATE)))


@pytest.fixture
def devices(monkeypatch):
    opened = []
    monkeypatch.setattr(speaker, "open_device", lambda: opened.append(FakeDevice()) or opened[-1])
    monkeypatch.setattr(speaker, "LATE_SECONDS", 60)
    return opened


@pytest.fixture
def sound(devices):
    sound = Sound(lambda: True)
    yield sound
    sound.close()


def hear(qtbot, devices):
    qtbot.waitUntil(lambda: bool(devices) and devices[-1].is_heard())


@pytest.mark.parametrize("cue", Cue)
def test_every_cue_is_soft_and_starts_and_ends_without_a_click(cue):
    samples = render(tune(cue))
    assert 0.05 < max(map(abs, samples)) < 0.5
    assert max(map(abs, samples[:3] + samples[-24:])) < 0.002
    assert len(samples) / RATE < speaker.STOP_AFTER_SECONDS


@pytest.mark.parametrize("cue", Cue)
def test_no_wave_is_too_high_for_the_sample_rate(cue):
    notes = tune(cue, HIGHEST_STREAK)
    assert max(frequency(note.pitch) * wave.ratio for note in notes for wave in note.timbre.waves) < RATE / 2


def test_endings_are_far_longer_than_any_round():
    endings = {Cue.WIN, Cue.LOSS, Cue.CRACK}
    longest = max(len(render(tune(cue))) for cue in set(Cue) - endings - {Cue.MATCH_POINT})
    assert all(len(render(tune(cue))) > 3 * longest for cue in endings)


@pytest.mark.parametrize("cue", POINTS)
def test_points_rise_with_the_streak_up_to_a_limit(cue):
    pitches = [tune(cue, streak)[-1].pitch for streak in range(1, HIGHEST_STREAK + 1)]
    assert all(lower < higher for lower, higher in pairwise(pitches))
    assert tune(cue, 1000) == tune(cue, HIGHEST_STREAK)
    assert tune(cue, -1) == tune(cue, 0) == tune(cue, 1)


def test_muted_sound_opens_no_device_until_it_is_wanted(qtbot, devices):
    wanted = []
    sound = Sound(lambda: bool(wanted))
    sound.play(Cue.TICK)
    qtbot.wait(50)
    assert not devices
    wanted.append(True)
    sound.play(Cue.TICK)
    hear(qtbot, devices)
    sound.close()


def test_the_device_stops_when_idle_and_starts_again(qtbot, sound, devices, monkeypatch):
    monkeypatch.setattr(speaker, "STOP_AFTER_SECONDS", 0.5)
    for _ in range(2):
        sound.play(Cue.TICK)
        hear(qtbot, devices)
        qtbot.waitUntil(lambda: not devices[0].running)
    assert [device.starts for device in devices] == [2]


def test_a_device_that_takes_no_sound_is_replaced(qtbot, sound, devices, monkeypatch):
    monkeypatch.setattr(speaker, "STOP_AFTER_SECONDS", 0.01)
    sound.play(Cue.TICK)
    qtbot.waitUntil(lambda: bool(devices) and devices[0].closed)
    sound.play(Cue.TICK)
    qtbot.waitUntil(lambda: len(devices) == 2)


def test_a_device_lost_while_idle_is_replaced_at_the_next_cue(qtbot, sound, devices):
    def fail(stream):
        raise OSError("unplugged")

    sound.play(Cue.TICK)
    hear(qtbot, devices)
    devices[0].running, devices[0].start = False, fail
    sound.play(Cue.TICK)
    sound.play(Cue.TICK)
    hear(qtbot, devices)
    assert [device.closed for device in devices] == [True, False]


def test_a_slow_device_holds_nothing_up_and_late_cues_are_dropped(qtbot, sound, monkeypatch):
    ready, device = threading.Event(), FakeDevice()
    monkeypatch.setattr(speaker, "open_device", lambda: ready.wait(5) and device)
    monkeypatch.setattr(speaker, "LATE_SECONDS", 0.01)
    sound.play(Cue.TICK)
    qtbot.wait(30)
    assert not device.running
    ready.set()
    qtbot.waitUntil(lambda: device.running)
    qtbot.wait(50)
    assert not device.is_heard()


@pytest.mark.parametrize(("pause", "expected"), [(60, 1), (0, 5)])
def test_a_missing_device_is_silent_and_tried_again_only_after_a_pause(
    qtbot, sound, monkeypatch, capfd, pause, expected
):
    tries = []

    def fail():
        tries.append(True)
        raise OSError("no device")

    monkeypatch.setattr(speaker, "open_device", fail)
    monkeypatch.setattr(speaker, "RETRY_AFTER_SECONDS", pause)
    for _ in range(5):
        sound.play(Cue.TICK)
    qtbot.waitUntil(lambda: len(tries) >= expected)
    qtbot.wait(50)
    assert len(tries) == expected
    assert capfd.readouterr() == ("", "")


def test_dropping_it_frees_the_device(qtbot, devices):
    sound = Sound(lambda: True)
    sound.play(Cue.TICK)
    hear(qtbot, devices)
    del sound
    assert devices[0].closed


def test_closing_frees_the_device_for_good(qtbot, sound, devices):
    sound.play(Cue.TICK)
    hear(qtbot, devices)
    sound.close()
    sound.play(Cue.TICK)
    qtbot.wait(50)
    assert [device.closed for device in devices] == [True]
