"""Conway's calculation, worked through for one pairing."""

from fractions import Fraction
from string import Template

from PySide6.QtWidgets import QTextBrowser

from coin_games_gui.games.penney.commentary import chance_in_words
from coin_games_gui.games.penney.explore.explorer import Explorer
from coin_games_gui.games.penney.explore.page import ExplorePage
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.penney_odds import Odds
from coin_games_gui.ui.layouts import column
from coin_games_gui.ui.theme import SPACE_M, colors


def _number(value: Fraction) -> str:
    """Exact where that is short, and marked as rounded where it is not."""
    rounded = f"{float(value):,.3f}".rstrip("0").rstrip(".")
    return rounded if (value * 1000).denominator == 1 else f"≈{rounded}"


def _holdings(odds: Odds, ending: str, team: str) -> str:
    runs = odds.overlaps(ending, team)
    if not runs:
        return f"No ending of {ending} begins {team}.<br>Total: <b>0</b>"
    lines = [f"{ending[: -len(run)]}<b><u>{run}</u></b> pays {_number(odds.worth(run))}" for run in runs]
    return "<br>".join([*lines, f"Total: <b>{_number(odds.leading_number(ending, team))}</b>"])


def worked_example(odds: Odds, a: str, b: str) -> str:
    aa, ab, ba, bb = (odds.leading_number(ending, team) for ending in (a, b) for team in (a, b))
    numbers = {"aa": aa, "ab": ab, "ba": ba, "bb": bb, "a_lead": aa - ab, "b_lead": bb - ba}
    numbers |= {"both": aa - ab + bb - ba, "heads": odds.worth(HEADS), "tails": odds.worth(TAILS)}
    return Template(resource_path("help/conway.html").read_text(encoding="utf-8")).substitute(
        {name: _number(value) for name, value in numbers.items()},
        a=a,
        b=b,
        a_when_a=_holdings(odds, a, a),
        b_when_a=_holdings(odds, a, b),
        a_when_b=_holdings(odds, b, a),
        b_when_b=_holdings(odds, b, b),
        chance=chance_in_words(odds.chance(a, b)),
        shade=colors().you_soft,
    )


class ConwayPage(ExplorePage):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self.browser = QTextBrowser()
        self.browser.setAccessibleName("Conway’s calculation")
        self.browser.document().setDocumentMargin(SPACE_M)
        self.setLayout(column(self.browser))

    def refresh(self) -> None:
        self.browser.setHtml(worked_example(self.explorer.odds, *self.explorer.pair))
