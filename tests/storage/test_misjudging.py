"""Only true damage sets a history aside, and true damage is never passed over."""

import errno
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from PySide6.QtCore import QByteArray, QLockFile

from coin_games_gui.saving import history_file, network
from coin_games_gui.storage import inspection
from coin_games_gui.storage.notices import Trouble
from tests.helpers import run_python
from tests.storage.entries import as_saved, entry, resume, troubles, write_history

NOBODY = 65534
PLAY_AS_A_USER = f"""
import os, sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from coin_games_gui.saving.store import Store
from tests.storage.entries import entry
application = QCoreApplication([])
if os.geteuid() == 0:
    os.setuid({NOBODY})
store = Store(Path(sys.argv[1]))
store.open()
store.tabs.write(entry(sys.argv[2]))
print("unsaved" if store.unsaved.waiting else "saved")
store.close()
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses Unix permissions")


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\school\pupils\ann\h", "file:////school/pupils/ann/h"), (r"C:\a b\50%?#", "file:///C:/a%20b/50%25%3F%23")],
)
def test_a_windows_path_gives_a_uri_without_an_authority(path, uri):
    assert inspection.uri_of(PureWindowsPath(path)) == uri


def test_a_folder_with_an_awkward_name_opens_again(tmp_path):
    for name in "ab":
        write_history(tmp_path / "Zoë 50%41 #1" / "history.sqlite3", [entry(name)])
    with closing(inspection.connect_read_only(tmp_path / "Zoë 50%41 #1" / "history.sqlite3")) as connection:
        assert connection.execute("SELECT count(*) FROM matches").fetchone() == (2,)


def test_an_error_at_the_start_that_proves_nothing_leaves_the_file_alone(start, files, monkeypatch):
    write_history(files.history, [entry("a")])
    before = files.history.read_bytes()
    monkeypatch.setattr(inspection, "uri_of", lambda _: "file://school/pupils/history.sqlite3")
    assert troubles(start()) == [Trouble.UNUSABLE] and files.history.read_bytes() == before


@pytest.mark.parametrize("statement", ["SELECT nonsense", "SELECT ?", "INSERT INTO tabs (id) VALUES ('b')"])
def test_an_error_in_play_that_proves_nothing_leaves_the_file_alone(start, files, statement):
    store, played = start(), entry("a")
    store.tabs.write(played)
    assert store.read(lambda history: history._sql.execute(statement)) is None
    assert store.notices == []
    store.close()
    assert resume(start()) == as_saved(played)


def test_a_network_folder_gets_no_write_ahead_log(start, files, monkeypatch):
    write_history(files.history, [entry("a")])
    monkeypatch.setattr(history_file, "is_on_network", lambda _: True)
    first, second, played = start(), start(), entry("b", "oracle")
    first.tabs.write(played)
    assert [path.name for path in files.history.parent.glob("history.*")] == ["history.sqlite3"]
    first.close()
    assert resume(second) == as_saved(played) and resume(start(), "classic").match.id == "a"
    assert first.notices == second.notices == []


@pytest.mark.parametrize(("system", "remote"), [(b"ext4", False), (b"apfs", False), (b"nfs4", True), (b"smbfs", True)])
def test_a_network_folder_is_known_by_its_file_system(tmp_path, monkeypatch, system, remote):
    monkeypatch.setattr(network.QStorageInfo, "fileSystemType", lambda _: QByteArray(system))
    assert network.is_on_network(tmp_path / "not yet" / "history.sqlite3") is remote


def test_a_folder_without_locks_says_that_nothing_is_saved(start, monkeypatch):
    monkeypatch.setattr(QLockFile, "tryLock", lambda *_: False)
    monkeypatch.setattr(QLockFile, "error", lambda _: QLockFile.LockError.UnknownError)
    store = start()
    store.tabs.write(entry("a"))
    assert [waiting.cause for waiting in store.unsaved.waiting] == [os.strerror(errno.ENOLCK)]


@pytest.fixture
def users_history():
    with tempfile.TemporaryDirectory() as folder:
        if os.geteuid() == 0:
            os.chown(folder, NOBODY, NOBODY)
        yield Path(folder, "history.sqlite3")


def play_as_a_user(path, name):
    result = run_python("-c", PLAY_AS_A_USER, path, name)
    assert result.stderr == ""
    return result.stdout.strip()


@posix_only
@pytest.mark.parametrize("left_by_an_older_version", [(), ("-shm", "-wal")])
def test_saving_returns_when_a_read_only_history_is_writable_again(users_history, left_by_an_older_version):
    assert play_as_a_user(users_history, "a") == "saved"
    users_history.chmod(0o444)
    assert play_as_a_user(users_history, "b") == "unsaved"
    assert list(users_history.parent.glob("history.*")) == [users_history]
    for ending in left_by_an_older_version:
        journal = inspection.beside(users_history, ending)
        journal.write_bytes(bytes(32768 if ending == "-shm" else 0))
        journal.chmod(0o444)
        os.chown(journal, users_history.stat().st_uid, -1)
    users_history.chmod(0o644)
    assert play_as_a_user(users_history, "c") == "saved"
    with closing(sqlite3.connect(users_history)) as connection:
        assert connection.execute("SELECT id FROM matches ORDER BY id").fetchall() == [("a",), ("b",), ("c",)]


@pytest.mark.parametrize("cut", [1, 100, 4095, 4096, 4196])
@pytest.mark.parametrize("rounds", [3, 40_000])
def test_a_history_that_is_cut_short_is_set_aside_with_a_notice(start, files, cut, rounds):
    write_history(files.history, [entry("a", points=(rounds, 0, 0))])
    short = files.history.read_bytes()[:-cut]
    files.history.write_bytes(short)
    (notice,) = start().notices
    assert notice.trouble is Trouble.SET_ASIDE and notice.subject.read_bytes() == short
