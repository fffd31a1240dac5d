"""Records every cue through a PulseAudio server of its own and compares it with what was meant.

Needs Linux, pulseaudio and NumPy. Give a file name ending in .wav to keep the recording.
"""

import os
import subprocess
import sys
import wave
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep

import numpy as np

from coin_games_gui.ui.audio.sound import HIGHEST_STREAK, Cue, Sound, tune
from coin_games_gui.ui.audio.speaker import STOP_AFTER_SECONDS
from coin_games_gui.ui.audio.synth import RATE, render

CUES = [(cue, 0) for cue in Cue] + [(Cue.POINT_YOU, streak) for streak in range(2, HIGHEST_STREAK + 1)]
ONE_CUE = """
import time
from coin_games_gui.ui.audio.sound import Cue, Sound
sound = Sound(lambda: True)
sound.play(Cue.WIN)
time.sleep(1.5)
"""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield
        finally:
            process.terminate()


def run_one_cue():
    result = subprocess.run([sys.executable, "-c", ONE_CUE], capture_output=True, timeout=20, check=False)
    return f"exit code {result.returncode}, {len(result.stdout + result.stderr)} bytes printed"


def frames(seconds):
    """Stands in for the UI thread: the time that each 60th of a second takes, in work that often yields."""
    times, end = [], perf_counter() + seconds
    while (start := perf_counter()) < end:
        for _ in range(20):
            sum(range(5000))
            Path().exists()
        times.append(perf_counter() - start)
        sleep(max(0, 1 / 60 - times[-1]))
    return times


def compare(meant, heard):
    """Where the cue begins in the recording, and how alike the two are, from 0 to 1."""
    size = len(meant) + len(heard)
    overlap = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(meant, size).conj(), size)
    start = int(overlap[: len(heard)].argmax())
    return start, overlap[start] / np.linalg.norm(meant) / np.linalg.norm(heard)


def record(recording):
    sound, marks, calls, busy = Sound(lambda: True), [], [], []
    quiet = frames(3)
    for cue, streak in CUES:
        marks.append(recording.stat().st_size // 2)
        start = perf_counter()
        sound.play(cue, streak)
        calls.append(perf_counter() - start)
        busy += frames(max(note.start + note.length for note in tune(cue, streak)) + 0.6)
    marks.append(recording.stat().st_size // 2)
    for cue in [*Cue] * 3:
        sound.play(cue)
        sleep(0.01)
    sleep(STOP_AFTER_SECONDS + 1)
    start = process_time()
    sleep(2)
    print(f"Idle: {(process_time() - start) / 2:.2%} of a core")
    print(f"Slowest call of play: {max(calls) * 1000:.2f} ms")
    for name, times in (("without sound", quiet), ("with every cue made and played", busy)):
        print(f"Frames {name}: {np.percentile(times, 99) * 1000:.1f} ms at 99%, {max(times) * 1000:.1f} ms at worst")
    marks.append(recording.stat().st_size // 2)
    sound.play(Cue.TICK)
    sleep(1)
    sound.close()
    return marks


def report(samples, marks):
    *singles, pile, woken = np.split(samples / 2**15, marks)[1:]
    rows = [(f"{cue.name} {streak or ''}", tune(cue, streak)) for cue, streak in CUES]
    print(f"{'Cue':18}delay  peak  likeness")
    for (name, notes), heard in zip([*rows, ("TICK after idling", tune(Cue.TICK))], [*singles, woken], strict=True):
        start, likeness = compare(np.array(render(notes)), heard)
        print(f"{name:17}{start / RATE * 1000:4.0f} ms {abs(heard).max():.2f}  {likeness:.4f}")
    print(f"Every cue three times over, all at once: peak {abs(pile).max():.2f}, where 1 would clip")


with TemporaryDirectory() as folder:
    socket, recording = Path(folder, "socket"), Path(folder, "recording")
    os.environ.update(HOME=folder, XDG_RUNTIME_DIR=folder, XDG_CONFIG_HOME=folder, PULSE_SERVER=f"unix:{socket}")
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/no-bus"
    print(f"With no sound server: {run_one_cue()}")
    sink = f"module-null-sink rate={RATE} channels=1 norewinds=1"
    server = (
        "pulseaudio",
        "-n",
        "--exit-idle-time=-1",
        "-L",
        sink,
        "-L",
        f"module-native-protocol-unix socket={socket}",
    )
    recorder = ("parec", "-d", "null.monitor", f"--rate={RATE}", "--channels=1", "--format=s16le", "--latency-msec=10")
    with running(*server, stderr=subprocess.DEVNULL), recording.open("wb") as output:
        sleep(2)
        with running(*recorder, stdout=output):
            marks = record(recording)
        print(f"Quitting in the middle of a cue: {run_one_cue()}")
    samples = np.fromfile(recording, "<i2")
report(samples, marks)
if len(sys.argv) > 1:
    with wave.open(sys.argv[1], "wb") as kept:
        kept.setparams((1, 2, RATE, 0, "NONE", ""))
        kept.writeframes(samples.tobytes())
