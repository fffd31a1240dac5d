"""The two palettes, the type and the spacing scale."""

from functools import cache
from typing import NamedTuple

import font_manrope
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

SPACE_XS, SPACE_S, SPACE_M, SPACE_L = 4, 8, 12, 20
RADIUS = 14
BASE_TEXT_PX = 14
TEXT_PX = {"small": 13, "body": BASE_TEXT_PX, "lead": 16, "headline": 21, "title": 28, "display": 34}
FIRST_WINDOW = (1100, 680)
SMALLEST_WINDOW = (760, 440)


class Colors(NamedTuple):
    """`glow` lights the middle of the window. `paper` and `ink` are for cards and speech, in both themes."""

    window: str
    glow: str
    surface: str
    raised: str
    line: str
    shadow: str
    text: str
    muted: str
    you: str
    you_soft: str
    opponent: str
    opponent_soft: str
    on_seat: str
    prize: str
    notice: str
    paper: str
    ink: str = "#1B2338"
    heads: str = "#F5C445"
    tails: str = "#BCCBDE"
    on_coin: str = "#22262E"

    def of_seat(self, seat: int) -> str:
        return self.opponent if seat else self.you

    def soft_of_seat(self, seat: int) -> str:
        return self.opponent_soft if seat else self.you_soft


LIGHT = Colors(
    window="#EFE6D4",
    glow="#FFFCF4",
    surface="#FFFFFF",
    raised="#FFFFFF",
    line="#CDC2AB",
    shadow="#CDC2AB",
    text="#1B2338",
    muted="#555C70",
    you="#1559BE",
    you_soft="#DFEBFC",
    opponent="#AE3F0B",
    opponent_soft="#FDE6D6",
    on_seat="#FFFFFF",
    prize="#7D5600",
    notice="#FFF0C2",
    paper="#FFFFFF",
)
DARK = Colors(
    window="#0D1424",
    glow="#1D2D52",
    surface="#18233D",
    raised="#27375C",
    line="#3B4C73",
    shadow="#070B15",
    text="#F6F2E8",
    muted="#A9B6D2",
    you="#72B4FF",
    you_soft="#1D3A63",
    opponent="#FF9461",
    opponent_soft="#482E2E",
    on_seat="#10151F",
    prize="#F5C445",
    notice="#433914",
    paper="#F6F2E8",
)


HIGH_CONTRAST = "highContrast"


def _high_contrast(palette: QPalette, nearest: Colors) -> Colors:
    """High contrast: use only the desktop's background and text colours, but keep our blue, orange and gold."""
    ground, ink = palette.window().color().name(), palette.windowText().color().name()
    grounds = dict.fromkeys(("window", "glow", "surface", "raised", "shadow", "notice", "on_seat"), ground)
    return nearest._replace(**grounds, **dict.fromkeys(("text", "muted", "line"), ink))


@cache
def colors() -> Colors:
    """The current colours. They are read many times a frame and so cached: clear the cache when the palette is set."""
    # The colour scheme is unknown offscreen and on bare X11, but the palette is always there.
    application, palette = QGuiApplication.instance(), QGuiApplication.palette()
    nearest = DARK if palette.window().color().lightness() < 128 else LIGHT
    return _high_contrast(palette, nearest) if application and application.property(HIGH_CONTRAST) else nearest


@cache
def typeface() -> QFont:
    for weight in ("Manrope", "ManropeMedium", "ManropeBold"):
        QFontDatabase.addApplicationFont(font_manrope.font_files[weight])
    font = QFont("Manrope", weight=QFont.Weight.Medium)
    # Horizontal hinting would keep text widths from scaling in proportion to a stage.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


def system_text_px() -> int:
    return max(BASE_TEXT_PX, QFontInfo(QGuiApplication.font()).pixelSize())


def text_px(widget: QWidget) -> int:
    """The size of the widget's text, which is the unit of what is custom-drawn outside a stage."""
    # The style sheet sets a size in pixels. Until it is applied, use the actual font's size, which may be unknown.
    chosen = widget.font().pixelSize()
    return chosen if chosen > 0 else max(widget.fontInfo().pixelSize(), BASE_TEXT_PX)
