"""Plays tunes on the audio device. All that can be slow happens on a thread of its own."""

import logging
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import Protocol

from coin_games_gui.ui.audio.synth import RATE, Mixer, Tune, render

# The device is stopped after this long without a request. It must be longer than any cue.
STOP_AFTER_SECONDS = 3.0
RETRY_AFTER_SECONDS = 60.0
# A sound later than this would seem to belong to something else on screen.
LATE_SECONDS = 0.5

Stream = Generator[bytes, int, None]


class Device(Protocol):
    running: bool

    def start(self, stream: Stream, /) -> None: ...
    def stop(self) -> None: ...
    def close(self) -> None: ...


def open_device() -> Device:
    # It brings Python's HTTP client with it, which would add a tenth to the start and 5% to the memory.
    import miniaudio

    # JACK, and ALSA without a sound card, complain on stderr.
    names = ["WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO"]
    if any(Path("/dev/snd").glob("pcm*p")):
        names.append("ALSA")
    device: Device = miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32,
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=20,
        backends=[miniaudio.Backend[name] for name in names],
        app_name="Coin Games",
    )
    return device


def _stream(mixer: Mixer) -> Stream:
    count = yield b""
    while True:
        count = yield mixer.read(count)


class Speaker:
    """`long_tunes` are rendered in advance once a device is open, since rendering on demand would delay them."""

    def __init__(self, long_tunes: Iterable[Tune]) -> None:
        self._preparer = Thread(target=lambda: list(map(render, long_tunes)), name="sound preparer", daemon=True)
        self._requests: SimpleQueue[tuple[Tune, float] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="sound", daemon=True)
        self._closed = False
        self._device: Device | None = None
        self._mixer = Mixer()
        self._retry_at = 0.0

    def play(self, tune: Tune) -> None:
        if self._closed:
            return
        self._requests.put((tune, monotonic()))
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self._closed = True
        if self._thread.is_alive():
            self._requests.put(None)
            # A stuck driver must not keep the app from quitting.
            self._thread.join(1)

    def _serve(self) -> None:
        while not self._closed:
            had_worked = self._device is not None
            try:
                self._serve_next()
            except Exception as error:
                # Whatever is wrong with sound, the game goes on without it.
                logging.getLogger(__name__).info("No sound: %r", error)
                if not had_worked:
                    self._retry_at = monotonic() + RETRY_AFTER_SECONDS
                self._release()
        self._release()

    def _serve_next(self) -> None:
        running = self._device is not None and self._device.running
        with suppress(Empty):
            request = self._requests.get(timeout=STOP_AFTER_SECONDS if running else None)
            if request and monotonic() >= self._retry_at:
                self._sound(*request)
            return
        if self._mixer.busy:
            # The device has stopped asking for sound, as when it is unplugged. The next cue opens another.
            self._release()
        elif self._device:
            self._device.stop()

    def _sound(self, tune: Tune, asked_at: float) -> None:
        self._device = self._device or open_device()
        if not self._device.running:
            self._mixer = Mixer()
            stream = _stream(self._mixer)
            next(stream)
            self._device.start(stream)
        if monotonic() - asked_at < LATE_SECONDS:
            self._mixer.add(render(tune))
        if self._preparer.ident is None:
            self._preparer.start()

    def _release(self) -> None:
        device, self._device = self._device, None
        if device:
            device.close()
