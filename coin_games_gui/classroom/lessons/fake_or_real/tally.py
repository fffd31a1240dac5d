"""The table of the truth against the Oracle's call, on the projector and on paper."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.fake_or_real.analysis import call_of
from coin_games_gui.classroom.lessons.fake_or_real.findings import JudgedSequence
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_paragraph, draw_text, inset
from coin_games_gui.ui.theme import Colors
from coin_games_gui.ui.words import number, tr

TALLY = QRectF(0, 0, 420, 300)
_NAMES, _HEAD = 130, 60


class Tally:
    """`counts` are by truth and call. A sequence that was too short to call is left out."""

    def __init__(self, found: Iterable[JudgedSequence]) -> None:
        self.counts = Counter((each.entry.real, call) for each in found if (call := call_of(each.verdict)) is not None)
        self.called = self.counts.total()
        self.called_fake = sum(count for (_, call), count in self.counts.items() if not call)
        self.wrong = self.counts[True, False] + self.counts[False, True]
        self.checked = self.wrong + self.counts[True, True] + self.counts[False, False]
        self._calls = {True: tr("Looks real"), False: tr("Looks fake")}
        self._truths: dict[bool | None, str] = (
            {True: tr("It was real"), False: tr("It was fake")} if self.checked else {}
        )
        if self.called > self.checked:
            self._truths[None] = tr("Truth not known")

    @property
    def description(self) -> str:
        return "\n".join(
            f"{truth}, {call}: {number(self.counts[real, looks_real])}"
            for real, truth in self._truths.items()
            for looks_real, call in self._calls.items()
        )

    def draw(self, painter: QPainter, palette: Colors) -> None:
        width, height = (TALLY.width() - _NAMES) / 2, (TALLY.height() - _HEAD) / max(2, len(self._truths))
        for line, (real, truth) in enumerate(self._truths.items()):
            top = _HEAD + line * height
            draw_paragraph(painter, QRectF(0, top, _NAMES - 8, height), truth, 24, palette.text, LEFT, True)
            for place, (looks_real, call) in enumerate(self._calls.items()):
                cell = inset(QRectF(_NAMES + place * width, top, width, height), 4)
                if not line:
                    draw_paragraph(
                        painter, QRectF(cell.left(), 0, cell.width(), _HEAD), call, 24, palette.text, bold=True
                    )
                count = self.counts[real, looks_real]
                wrong = real is not None and real != looks_real and count > 0
                ink = palette.opponent if wrong else palette.text
                draw_box(painter, cell, 12, palette.opponent_soft if wrong else palette.surface, ink, 2)
                draw_text(painter, cell.adjusted(0, 0, 0, -22 * wrong), number(count), 44, ink, bold=True)
                if wrong:
                    draw_text(painter, cell.adjusted(4, cell.height() - 34, -4, -4), tr("wrong"), 20, ink, bold=True)
