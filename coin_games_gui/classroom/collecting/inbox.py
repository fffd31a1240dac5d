"""Gathers hand-ins from files, folders, zips or pasted text."""

import os
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from coin_games_gui.classroom.classes.entries import Origin, Stamp
from coin_games_gui.classroom.collecting.hand_in import HandIn, find_hand_ins
from coin_games_gui.classroom.collecting.intake import Arrival, mark_of
from coin_games_gui.classroom.reading.archives import unpack
from coin_games_gui.classroom.reading.facts import MOST_FILES, MOST_MEGABYTES, Failure, SheetError
from coin_games_gui.slides.asks import Ask, is_answer
from coin_games_gui.storage.trouble import cause_of

MOST_BYTES = 1_000_000
_SHOWN_OF_A_LINE = 40
Source = str | Sequence[Path]


class DeliveryStatus(Enum):
    """In the order in which the teacher should see them."""

    TOO_MANY = auto()
    DAMAGED = auto()
    UNREADABLE = auto()
    BROKEN_ZIP = auto()
    TOO_LARGE = auto()
    ZIP_TOO_LARGE = auto()
    OTHER_LESSON = auto()
    UNFIT = auto()
    STRAY = auto()
    READ = auto()


_ZIP_STATUSES = {
    Failure.BROKEN_ZIP: DeliveryStatus.BROKEN_ZIP,
    Failure.TOO_MANY_FILES: DeliveryStatus.TOO_MANY,
    Failure.FILE_TOO_LARGE: DeliveryStatus.ZIP_TOO_LARGE,
}


class Delivery(NamedTuple):
    """One item received. `origin` is a file's name or a line's start; `cause` is why a file was unreadable."""

    origin: str
    status: DeliveryStatus
    hand_in: HandIn | None = None
    cause: str = ""

    @property
    def is_hand_in(self) -> bool:
        return self.hand_in is not None or self.status is DeliveryStatus.DAMAGED


def gather(source: Source) -> list[Delivery]:
    if isinstance(source, str):
        return [Delivery("", DeliveryStatus.TOO_LARGE)] if len(source) > MOST_BYTES else _in_text(source, "")
    unlisted: list[OSError] = []
    files = list(islice(_files_in(source, unlisted), MOST_FILES + 1))
    if len(files) > MOST_FILES:
        return [Delivery("", DeliveryStatus.TOO_MANY)]
    folders = [
        Delivery(Path(error.filename).name, DeliveryStatus.UNREADABLE, cause=cause_of(error)) for error in unlisted
    ]
    return folders + [delivery for path in files for delivery in _in_file(path)]


def _files_in(paths: Sequence[Path], unlisted: list[OSError]) -> Iterator[Path]:
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises in a folder that cannot be entered
            yield path
            continue
        for folder, inner, names in os.walk(path, onerror=unlisted.append):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))


def _in_file(path: Path) -> list[Delivery]:
    try:
        is_zip, size = path.suffix.lower() == ".zip", path.stat().st_size
        if not is_zip and size > MOST_BYTES:
            return [Delivery(path.name, DeliveryStatus.TOO_LARGE)]
        if size > MOST_MEGABYTES * 10**6:
            return [Delivery(path.name, DeliveryStatus.ZIP_TOO_LARGE)]
        # Skip pipes, whose reading would never end.
        data = path.read_bytes() if path.is_file() else b""
        files = unpack(data) if is_zip else {}
    except OSError as error:
        return [Delivery(path.name, DeliveryStatus.UNREADABLE, cause=cause_of(error))]
    except SheetError as error:
        return [Delivery(path.name, _ZIP_STATUSES[error.failure])]
    return [each for name, data in (files or {path.name: data}).items() for each in _in_bytes(data, Path(name).name)]


def _in_bytes(data: bytes, name: str) -> list[Delivery]:
    if len(data) > MOST_BYTES:
        return [Delivery(name, DeliveryStatus.TOO_LARGE)]
    # Codes are ASCII, so they survive this decoding even in UTF-16.
    return _in_text(data.decode(errors="ignore"), name) or [Delivery(name, DeliveryStatus.STRAY)]


def _in_text(text: str, file_name: str) -> list[Delivery]:
    return [
        Delivery(
            file_name or line.strip()[:_SHOWN_OF_A_LINE],
            DeliveryStatus.READ if hand_in else DeliveryStatus.DAMAGED,
            hand_in,
        )
        for line, hand_in in find_hand_ins(text)
    ]


def sort_out(deliveries: Sequence[Delivery], lesson: str, asks: Sequence[Ask]) -> tuple[list[Arrival], list[Delivery]]:
    """This lesson's hand-ins, and all the rest with what is wrong with each."""
    arrivals, rest = [], []
    for delivery in deliveries:
        if (hand_in := delivery.hand_in) is None:
            rest.append(delivery)
        elif hand_in.lesson != lesson:
            rest.append(delivery._replace(status=DeliveryStatus.OTHER_LESSON))
        elif len(hand_in.work) != len(asks) or not all(is_answer(ask, hand_in.work.get(ask.key)) for ask in asks):
            rest.append(delivery._replace(status=DeliveryStatus.UNFIT))
        else:
            stamp = Stamp(hand_in.made_at, Origin.HAND_IN)
            arrivals.append(Arrival(hand_in.name, hand_in.work, stamp, mark_of(hand_in)))
    return arrivals, sorted(rest, key=lambda each: each.status.value)


def latest_lesson(deliveries: Sequence[Delivery], lessons: Collection[str], taken: Collection[str]) -> str | None:
    """The lesson whose hand-ins are newest, of those not yet `taken`. One late pupil or wrong clock does not tip it."""
    hand_ins = [each.hand_in for each in deliveries if each.hand_in and each.hand_in.lesson in lessons]
    waiting = {each.lesson for each in hand_ins if mark_of(each) not in taken} or {each.lesson for each in hand_ins}
    times = {key: median(each.made_at for each in hand_ins if each.lesson == key) for key in sorted(waiting)}
    return max(times, key=times.__getitem__, default=None)
