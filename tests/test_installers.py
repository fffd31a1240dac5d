"""What can be checked of the installers without building the app."""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys

import pytest

from coin_games_gui import __version__
from tests.helpers import ROOT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's tools")
ENDINGS = "linux-x86_64.tar.xz", "windows-setup.exe", "windows-amd64.zip", "macos-apple-silicon.dmg", "macos-intel.dmg"
BUILT = [f"coin-games_{__version__}_amd64.deb", *(f"coin-games-{__version__}-{each}" for each in ENDINGS)]


@pytest.fixture
def build(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return runpy.run_path(str(ROOT / "packaging/build.py"))


def test_without_its_tool_no_installer_is_made_and_the_tool_is_named(build, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert build["make_installer"](tmp_path / "coin-games", __version__) == []
    assert f"{build['INSTALLERS'][sys.platform].tool} is missing" in capsys.readouterr().out


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_windows_setup_compiles_without_a_warning_under_the_name_that_a_release_expects(build, tmp_path):
    (folder := tmp_path / "with space/coin-games").mkdir(parents=True)
    (folder / "coin-games.exe").write_text("program")
    setup = build["INSTALLERS"]["win32"].make(folder, __version__)
    assert setup.name in BUILT and setup.read_bytes().startswith(b"MZ")


@pytest.fixture
def release(tmp_path):
    """Runs the script in a copy of the project, with a `gh` that only prints its arguments."""
    for folder in ("packaging", "docs", "dist"):
        (tmp_path / folder).mkdir()
    shutil.copy(ROOT / "packaging/release.sh", tmp_path / "packaging")
    shutil.copy(ROOT / "docs/changelog.md", tmp_path / "docs")
    for name in BUILT:
        (tmp_path / "dist" / name).write_text(name)
    (tmp_path / "gh").write_text('#!/bin/sh\nprintf "%s\\n" "$@"')
    (tmp_path / "gh").chmod(0o755)
    path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    script = tmp_path / "packaging/release.sh"
    return lambda tag: subprocess.run(["bash", script, tag], env=path, capture_output=True, encoding="utf-8")


@on_linux
def test_a_release_gets_every_file_its_checksums_and_its_own_part_of_the_changelog(release, tmp_path):
    given = release(f"v{__version__}").stdout.splitlines()
    assert given[-7:] == [*BUILT, "SHA256SUMS"] and "### Upgrading" in given
    assert not any(line.startswith("| First |") for line in given)
    sums = [f"{hashlib.sha256(name.encode()).hexdigest()}  {name}" for name in BUILT]
    assert (tmp_path / "dist/SHA256SUMS").read_text().splitlines() == sums


@on_linux
def test_a_tag_of_another_version_releases_nothing(release):
    result = release("v0.0.1")
    assert (result.returncode, result.stdout) == (1, "") and "was not built" in result.stderr
