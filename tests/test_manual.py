"""The manual's links and pictures, and the pages that the code names."""

import re

import pytest

from tests.helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def links_in(page):
    """Each relative link's file, and its heading if it names one."""
    found = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    return [((page.parent / path).resolve() if path else page, heading) for path, heading in found]


def headings_in(page):
    titles = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for path, heading in links_in(page):
        assert path.is_file()
        assert not heading or heading in headings_in(path)


def test_every_picture_is_shown():
    pictures = [path for path in (ROOT / "docs/screenshots").iterdir() if path.suffix in (".png", ".gif")]
    linked = {path for page in PAGES for path, _ in links_in(page)}
    assert {path.resolve() for path in pictures} <= linked


def test_the_pages_that_the_code_names_exist():
    sources = [*(ROOT / "coin_games_gui").rglob("*.py"), *(ROOT / "resources/help").iterdir()]
    named = {name for path in sources for name in re.findall(r"docs/[\w/-]+\.md", path.read_text(encoding="utf-8"))}
    assert named and [name for name in named if not (ROOT / name).is_file()] == []
