"""The files in a zip."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from coin_games_gui.classroom.reading.facts import MOST_FILES, MOST_MEGABYTES, Failure, SheetError

ZIP = b"PK\3\4"
_DOCUMENT_PARTS = ("[Content_Types].xml", "mimetype", "xl/")


@contextmanager
def opened(data: bytes, if_broken: Failure) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError):
        raise SheetError(if_broken) from None


def contents(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than the size that the zip declares, which has been checked."""
    with archive.open(member) as file:
        return file.read(member.file_size)


def is_zip_of_files(data: bytes) -> bool:
    """Workbooks and Word files are zips too."""
    if not data.startswith(ZIP):
        return False
    with opened(data, Failure.BROKEN_ZIP) as archive:
        return not any(name.startswith(_DOCUMENT_PARTS) for name in archive.namelist())


def unpack(data: bytes) -> dict[str, bytes]:
    """By their paths, without the hidden files that a Mac adds."""
    with opened(data, Failure.BROKEN_ZIP) as archive:
        files = [each for each in archive.infolist() if not (each.is_dir() or _is_hidden(each.filename))]
        if len(files) > MOST_FILES:
            raise SheetError(Failure.TOO_MANY_FILES)
        if sum(each.file_size for each in files) > MOST_MEGABYTES * 10**6:
            raise SheetError(Failure.FILE_TOO_LARGE)
        return {each.filename: contents(archive, each) for each in files}


def _is_hidden(path: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(path).parts)
