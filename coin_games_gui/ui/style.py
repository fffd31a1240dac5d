"""Applies the theme's palette and style sheet to Qt's widgets, at a text size that suits the window."""

import sys
from string import Template

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from coin_games_gui.resource_finder import resource_path
from coin_games_gui.ui import theme
from coin_games_gui.ui.layouts import scale_spacing

if sys.platform == "win32":
    import ctypes

_SYSTEM_IS_DARK = "systemIsDark"
# Body and header text grow as these powers of the window's size, so that a large window mostly enlarges the stage.
_GROWTHS = 0.8, 0.7
_SPI_GETHIGHCONTRAST, _HCF_HIGHCONTRASTON = 0x42, 1


def wants_high_contrast() -> bool:
    """Qt reports this from 6.10 on. The Windows package has an older Qt, so Windows is asked directly."""
    if sys.platform == "win32":

        class HighContrast(ctypes.Structure):
            _fields_ = (("size", ctypes.c_uint), ("flags", ctypes.c_uint), ("scheme", ctypes.c_void_p))

        asked = HighContrast(ctypes.sizeof(HighContrast))
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETHIGHCONTRAST, asked.size, ctypes.byref(asked), 0)
        return bool(asked.flags & _HCF_HIGHCONTRASTON)
    hints = QApplication.styleHints()
    accessibility = hints.accessibility() if hasattr(Qt, "ContrastPreference") else None
    return accessibility is not None and accessibility.contrastPreference() == Qt.ContrastPreference.HighContrast


def apply_theme(choice: str) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    scheme = application.styleHints().colorScheme()
    unknown = scheme == Qt.ColorScheme.Unknown
    if application.property(_SYSTEM_IS_DARK) is None:
        # Where Qt does not know the colour scheme, the desktop's palette shows whether it is dark. Note that once,
        # before our palette replaces it. A known scheme may change, so its palette is not noted.
        application.setProperty(_SYSTEM_IS_DARK, unknown and theme.colors() is theme.DARK)
        font = QFont(theme.typeface())
        font.setPointSizeF(application.font().pointSizeF())
        application.setFont(font)
    if choice == "system":
        dark = application.property(_SYSTEM_IS_DARK) if unknown else scheme == Qt.ColorScheme.Dark
    else:
        dark = choice == "dark"
    high_contrast = choice == "system" and wants_high_contrast()
    application.setProperty(theme.HIGH_CONTRAST, high_contrast)
    # An empty palette gives back the desktop's.
    application.setPalette(QPalette() if high_contrast else _palette(theme.DARK if dark else theme.LIGHT))
    theme.colors.cache_clear()
    for window in application.topLevelWidgets():
        for styler in window.findChildren(Styler, options=Qt.FindChildOption.FindDirectChildrenOnly):
            styler.restyle()


def _palette(colors: theme.Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colors.raised), QColor(colors.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for color, roles in (
        (colors.text, texts),
        (colors.surface, (role.Base, role.ToolTipBase)),
        (colors.window, (role.AlternateBase,)),
        (colors.muted, (role.PlaceholderText,)),
        (colors.you, (role.Highlight, role.Link, role.Accent)),
        (colors.on_seat, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colors.muted))
    return palette


class Styler(QObject):
    """Keeps a window styled, with text that grows with it and is never below the system's size."""

    def __init__(self, window: QWidget, natural_size: tuple[int, int]) -> None:
        """The text starts to grow once the window is larger than `natural_size`."""
        super().__init__(window)
        self._natural_size = natural_size
        self._window = window
        self._applied: tuple[theme.Colors, int, int] | None = None
        window.installEventFilter(self)
        self.restyle()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.restyle()
        return False

    def restyle(self) -> None:
        zoom = min(self._window.width() / self._natural_size[0], self._window.height() / self._natural_size[1])
        least_px = theme.system_text_px()
        body_px, header_px = (max(int(theme.BASE_TEXT_PX * zoom**growth), least_px) for growth in _GROWTHS)
        wanted = (theme.colors(), body_px, header_px)
        if wanted != self._applied:
            self._applied = wanted
            self._window.setStyleSheet(_style_sheet(*wanted))
            scale_spacing(self._window)


def _style_sheet(colors: theme.Colors, text_px: int, menu_px: int) -> str:
    def px(size: float) -> str:
        return f"{round(size * text_px / theme.BASE_TEXT_PX)}px"

    return Template(resource_path("style.qss").read_text(encoding="utf-8")).substitute(
        colors._asdict(),
        chevron=resource_path("art/chevron.svg").as_posix(),
        tick=resource_path("art/tick.svg").as_posix(),
        menu=f"{menu_px}px",
        xs=px(theme.SPACE_XS),
        s=px(theme.SPACE_S),
        m=px(theme.SPACE_M),
        l=px(theme.SPACE_L),
        radius=px(theme.RADIUS),
        **{name: px(size) for name, size in theme.TEXT_PX.items()},
    )
