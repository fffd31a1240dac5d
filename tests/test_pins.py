"""The constraints file keeps up with pyproject.toml, and the licences with it."""

import re
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from coin_games_gui import __version__
from tests.helpers import ROOT

TEXT = (ROOT / "packaging/constraints.txt").read_text(encoding="utf-8")
PINS = {pin.name: pin.specifier for pin in map(Requirement, re.findall(r"^\w.*", TEXT, re.MULTILINE))}


def test_all_that_run_test_and_build_need_is_pinned_within_its_limits():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    for wanted in map(Requirement, [*project["dependencies"], *extras["dev"], *extras["build"]]):
        bounds = {each.operator: each.version for each in PINS[canonicalize_name(wanted.name)]}
        assert wanted.marker or wanted.specifier.contains(bounds.get("==") or bounds["<="]), wanted


def test_only_qt_is_a_range_and_no_address_is_given():
    assert {name for name, pin in PINS.items() if "==" not in str(pin)} == {"pyside6-essentials", "shiboken6"}
    assert "://" not in TEXT


def test_the_list_of_crates_is_that_of_the_pinned_calamine():
    crates = (ROOT / "resources/licences/python-calamine-crates.txt").read_text(encoding="utf-8")
    assert PINS["python-calamine"] == "==" + crates.split()[1]


def test_the_changelog_begins_with_this_version():
    assert re.search(r"^## (.+)", (ROOT / "docs/changelog.md").read_text(encoding="utf-8"), re.M)[1] == __version__
