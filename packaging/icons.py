"""Renders the vector icon in the forms that each system needs."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

DRAWING = Path(__file__).resolve().parent.parent / "resources/art/icon.svg"


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(DRAWING)).render(painter)
    encoded = QBuffer()
    image.save(encoded, "PNG")
    return bytes(encoded.data().data())


def write_ico(path: Path) -> Path:
    pictures = {side: png(side) for side in (16, 24, 32, 48, 64, 256)}
    header, offset = struct.pack("<HHH", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in pictures.items():
        header += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path.write_bytes(header + b"".join(pictures.values()))
    return path


def write_icns(path: Path) -> Path:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    path.write_bytes(chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in sides.items())))
    return path


def write_banner(path: Path) -> Path:
    """The picture beside the first and last pages of the Windows setup, at twice its size for dense screens."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    image.fill(QColor("#e6ecf7"))
    with QPainter(image) as painter:
        QSvgRenderer(str(DRAWING)).render(painter, QRectF(44, 60, 240, 240))
    image.save(str(path))
    return path
