"""The one palette and spacing scale."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

SPACE_XS, SPACE_S, SPACE_M, SPACE_L = 4, 8, 12, 20
RADIUS = 12
BASE_TEXT_PX = 14
TEXT_PX = {"small": 13, "body": BASE_TEXT_PX, "lead": 15, "headline": 18}
FIRST_WINDOW = (1000, 700)
SMALLEST_WINDOW = (800, 560)


class Colors(NamedTuple):
    window: str
    surface: str
    raised: str
    line: str
    text: str
    muted: str
    accent: str
    accent_soft: str
    rival: str
    rival_soft: str
    on_accent: str
    notice: str
    heads: str = "#F5C445"
    tails: str = "#B7C7DB"
    on_coin: str = "#22262E"

    def of_seat(self, seat: int) -> str:
        return self.rival if seat else self.accent

    def soft_of_seat(self, seat: int) -> str:
        return self.rival_soft if seat else self.accent_soft


LIGHT = Colors(
    window="#F4F1EA",
    surface="#FFFFFF",
    raised="#ECE8DE",
    line="#CFC9BA",
    text="#1F2430",
    muted="#575D6C",
    accent="#1B5BBA",
    accent_soft="#E4EDFB",
    rival="#AD3C15",
    rival_soft="#FCEAE1",
    on_accent="#FFFFFF",
    notice="#FFF0C2",
)
DARK = Colors(
    window="#14171E",
    surface="#1F242E",
    raised="#2B313E",
    line="#444C5C",
    text="#ECEEF3",
    muted="#AAB2C1",
    accent="#82B4FF",
    accent_soft="#223450",
    rival="#FFA07A",
    rival_soft="#452C25",
    on_accent="#10151F",
    notice="#433914",
)


@cache
def colors() -> Colors:
    """Cached, as it is asked a hundred times a frame: clear it whenever the palette is set."""
    # The colour scheme is unknown offscreen and on bare X11, but the palette is always there.
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def text_px(widget: QWidget) -> int:
    """The size of the widget's text, which is the unit of everything custom-drawn."""
    # The style sheet sets it in pixels. Before that, ask the font in use, which may not be known.
    chosen = widget.font().pixelSize()
    return chosen if chosen > 0 else max(widget.fontInfo().pixelSize(), BASE_TEXT_PX)
