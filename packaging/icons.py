"""Renders the vector icon in the forms that Windows and macOS need."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer


def _png(drawing: Path, side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    encoded = QBuffer()
    image.save(encoded, "PNG")
    return bytes(encoded.data().data())


def write_ico(drawing: Path, path: Path) -> Path:
    pictures = {side: _png(drawing, side) for side in (16, 24, 32, 48, 64, 256)}
    header, offset = struct.pack("<HHH", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in pictures.items():
        header += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path.write_bytes(header + b"".join(pictures.values()))
    return path


def write_icns(drawing: Path, path: Path) -> Path:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    path.write_bytes(chunk(b"icns", b"".join(chunk(kind, _png(drawing, side)) for kind, side in sides.items())))
    return path
