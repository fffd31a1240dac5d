"""The classroom's facts as sentences. They speak of sequences, and never of what a pupil did."""

from collections.abc import Sequence
from math import floor, log10

from coin_games_gui.classroom.lessons.fake_or_real.analysis import LONGEST_COIN, Luck, call_of
from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteScore
from coin_games_gui.classroom.sheets.entries import MOST_SEQUENCES, MOST_TOSSES
from coin_games_gui.rules.fake_or_real import Figures, Ground, Verdict, usual_longest_run
from coin_games_gui.ui.words import number, percent, tr

# Odds below this are little better than a guess.
TOSS_UP_ODDS = 1.5

_EVEN_ODDS = 1.05


def answer_text(real: bool | None) -> str:
    return tr("Not known") if real is None else tr("Real") if real else tr("Fake")


def call_text(verdict: Verdict) -> str:
    if call_of(verdict) is None:
        return tr("Too short to tell")
    return tr("Looks real") if verdict.real else tr("Looks fake")


def _times(ratio: float) -> str:
    return number(ratio, 1) if ratio < 9.95 else number(float(f"{ratio:.2g}"))


def likelier_source(odds: float) -> str:
    """The odds in short, for a column that is headed “Likelier from”."""
    ratio, source = max(odds, 1 / odds), tr("A person") if odds > 1 else tr("A coin")
    if ratio < _EVEN_ODDS:
        return tr("Neither")
    if ratio > 1e6:
        return tr("{source}, over a million times", source=source)
    return tr("{source}, {times} times", source=source, times=_times(ratio))


def odds_text(odds: float) -> str:
    ratio = max(odds, 1 / odds)
    if ratio < _EVEN_ODDS:
        return tr("About as likely either way")
    if ratio > 1e6 and odds > 1:
        return tr("Over a million times likelier from a person than a coin")
    if ratio > 1e6:
        return tr("Over a million times likelier from a coin than a person")
    times = _times(ratio)
    if odds > 1:
        return tr("{times} times likelier from a person than a coin", times=times)
    return tr("{times} times likelier from a coin than a person", times=times)


def reason_text(verdict: Verdict) -> str:
    length, heads, switches, longest = verdict.figures
    half, run = length // 2, usual_longest_run(length)
    if call_of(verdict) is not None and 1 / TOSS_UP_ODDS < verdict.odds < TOSS_UP_ODDS:
        return tr("It could be either. This is little more than a guess.")
    match verdict.reason:
        case Ground.TOO_SHORT:
            return tr("So few tosses tell me almost nothing.")
        case Ground.MANY_SWITCHES:
            return tr("Too many switches: {seen}. A coin makes about {usual}.", seen=switches, usual=half)
        case Ground.FEW_SWITCHES:
            return tr("Too few switches: {seen}. A coin makes about {usual}.", seen=switches, usual=half)
        case Ground.SHORT_RUNS:
            return tr("No run is longer than {seen}. A coin usually reaches {usual}.", seen=longest, usual=run)
        case Ground.OVERLONG_RUN:
            return tr("A run of {seen}! A coin’s longest is about {usual}.", seen=longest, usual=run)
        case Ground.LOPSIDED:
            return tr("Heads {heads}, tails {tails}. A coin is more even.", heads=heads, tails=length - heads)
        case Ground.REPEATS:
            return tr("It repeats itself more than a coin does.")
        case Ground.SMALL_HABITS:
            return tr("No one thing stands out, but small habits add up.")
        case Ground.LONG_RUN:
            return tr("A run of {seen}. Few people dare write that.", seen=longest)
        case Ground.USUAL_SWITCHES:
            return tr("It switches {seen} times, much as a coin would.", seen=switches)
    return tr("I see too few of the habits that people have.")


def figures_text(figures: Figures) -> str:
    return tr(
        "Tosses: {length}  ·  Switches: {switches}  ·  Longest run: {run}",
        length=figures.length,
        switches=figures.switches,
        run=figures.longest_run,
    )


def result_text(score: VoteScore) -> str:
    points = {"high": max(score[:2]), "low": min(score[:2])}
    if score.of_class == score.of_oracle:
        return tr("Level at {high}–{low}", **points)
    if score.of_class > score.of_oracle:
        return tr("The class wins, {high}–{low}", **points)
    return tr("The Oracle wins, {high}–{low}", **points)


def score_text(score: VoteScore) -> str:
    return tr("Right answers out of {out_of}: the class {of_class}, the Oracle {of_oracle}.", **score._asdict())


def calls_text(verdicts: Sequence[Verdict]) -> str:
    fakes = sum(call_of(each) is False for each in verdicts)
    return tr(
        "{n} of {all} looks fake to the Oracle|{n} of {all} look fake to the Oracle", "", fakes, all=len(verdicts)
    )


def luck_text(luck: Luck, sequences: int) -> str:
    if unlucky := luck.share * sequences:
        expected = tr(
            "If every one were a real coin, about {count} of {all} would still look fake, just by luck.",
            count=number(unlucky, max(0, -floor(log10(unlucky)), int(unlucky < 10))),
            all=sequences,
        )
    else:
        expected = tr("A real coin can look fake by luck, though that is rare at this length.")
    counts = {"fake": luck.called_fake, "coins": luck.coins, "share": percent(luck.share), "most": LONGEST_COIN}
    if luck.shortened:
        method = tr("It happened to {fake} of {coins} simulated coins cut to {most} tosses ({share}).", **counts)
    else:
        method = tr("It happened to {fake} of {coins} simulated coins of the same lengths ({share}).", **counts)
    return " ".join((expected, method, tr("So the Oracle’s answer proves nothing about anybody.")))


def full_text() -> str:
    return tr(
        "Nothing was added: a class holds up to {sequences} sequences and {tosses} tosses.",
        sequences=MOST_SEQUENCES,
        tosses=MOST_TOSSES,
    )
