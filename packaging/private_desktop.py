"""A display and a loudspeaker that nothing else uses, and a keyboard for them."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

_PATIENCE_SECONDS = 60


@contextmanager
def running(command: list[str], **options: object) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(what: str, has_happened: Callable[[], object], nudge: Callable[[], object] = str) -> None:
    """`nudge` is repeated meanwhile, about once a second."""
    for tenth in range(_PATIENCE_SECONDS * 10):
        if has_happened():
            return
        if tenth % 10 == 0:
            nudge()
        time.sleep(0.1)
    raise TimeoutError(f"It waited in vain for {what}.")


@contextmanager
def desktop(size: str = "1280x900") -> Iterator[str]:
    """An X server with a window manager, without which shortcuts do not fire."""
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with running(server, stdout=PIPE, stderr=DEVNULL) as xvfb:
        display = os.environ["DISPLAY"] = f":{xvfb.stdout.readline().strip()}"
        with running(["openbox", "--startup", "echo ready"], stdout=PIPE, stderr=DEVNULL) as manager:
            manager.stdout.readline()
            yield display


@contextmanager
def loudspeaker(folder: Path, recording: Path) -> Iterator[str]:
    """Gives the address of a PulseAudio server, and records what it plays as 16-bit samples."""
    socket = folder / "pulse.socket"
    address = f"unix:{socket}"
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    environment |= {"PULSE_SERVER": address, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus"}
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "-L", "module-null-sink norewinds=1"]
    server += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
    recorder = ["parec", "-d", "null.monitor", "--format=s16ne", "--channels=1", "--latency-msec=50"]
    with running(server, env=environment, stderr=DEVNULL), recording.open("wb") as output:
        wait_for("PulseAudio", socket.exists)
        with running(recorder, env=environment, stdout=output):
            yield address


def _xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True, check=False).stdout.strip()


def active_title() -> str:
    return _xdotool("getactivewindow", "getwindowname")


def activate(title: str) -> None:
    _xdotool("search", "--onlyvisible", "--name", f"^{title}$", "windowactivate")


def press(keys: str) -> None:
    _xdotool("key", "--delay", "40", *keys.split())


def write(text: str) -> None:
    _xdotool("type", text)
