"""Ends the app in good order when the system tells it to stop, as it does when it shuts down."""

import os
import signal
import sys

from PySide6.QtCore import QCoreApplication, QSocketNotifier


def quit_on_signals(application: QCoreApplication) -> None:
    if sys.platform == "win32":
        # Windows ends an app through its window. This only lets Ctrl+C in a console work.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    # Python's handlers cannot run while Qt waits for events, so each signal wakes Qt through a pipe.
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: None)

    def stop() -> None:
        os.read(reading, 1)
        # Unlike `quit`, this asks no window, since nobody is there to answer.
        application.exit()

    QSocketNotifier(reading, QSocketNotifier.Type.Read, application).activated.connect(stop)
