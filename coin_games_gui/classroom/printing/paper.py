"""Pages as PDF, on the paper of the user's country unless they choose the other."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.theme import LIGHT

# In units that fit both A4 and Letter paper.
WIDTH, HEIGHT = 680, 930
INK, GREY, RULE = LIGHT.text, LIGHT.muted, "#9AA0AE"
PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "VE", "PH", "CR", "GT", "PA", "PR", "SV", "NI", "BZ")
DrawPage = Callable[[QPainter], Iterator[None] | None]


def paper_of(settings: Settings) -> str:
    if (chosen := settings.text("paper")) in PAPERS:
        return chosen
    return "Letter" if QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_COUNTRIES else "A4"


def pdf(title: str, pages: Sequence[DrawPage], paper: str) -> Iterator[bytes | None]:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(title)
    writer.setCreator("Coin Games")
    writer.setResolution(96)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF(), QPageLayout.Unit.Point)
    with QPainter(writer) as painter:
        painter.translate((writer.width() - WIDTH) / 2, (writer.height() - HEIGHT) / 2)
        for place, draw in enumerate(pages):
            if place:
                writer.newPage()
            yield from draw(painter) or ()
    # Qt 6.8.0, which Debian 12 on ARM gets, writes 2 for the >> that ends the file's details.
    # The mend has the same length, since a PDF lists where each of its parts begins.
    yield bytes(file.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n", 1)
