"""The classroom's facts as sentences. They speak of sequences, and never of what a pupil did."""

from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteScore, call_of
from coin_games_gui.rules.binomial import at_least, at_most, longest_run_at_most
from coin_games_gui.rules.fake_or_real import (
    FAKE_ABOVE_ODDS,
    Figures,
    Ground,
    Verdict,
    usual_heads,
    usual_longest_runs,
    usual_switches,
)
from coin_games_gui.ui.words import percent, tr

# Odds in favour of a real coin that are weaker than this are little better than a guess.
_TOSS_UP_ODDS = 1.5
_RARE = 0.01
# A fair coin gets odds of being fake above this less than once in this many sequences.
_BEYOND_LUCK_ODDS = 1000
_SUREST = 0.999


def answer_text(real: bool | None) -> str:
    return tr("Not known") if real is None else tr("Real") if real else tr("Fake")


def sure_text(verdict: Verdict) -> str:
    """How sure the Oracle is, assuming that real and fake were equally likely beforehand. Empty with no call."""
    if call_of(verdict) is None:
        return ""
    if verdict.real and verdict.odds > 1:
        return tr("Not sure")
    return tr("{share} sure", share=percent(_sureness(verdict)))


def _sureness(verdict: Verdict) -> float:
    return min(_SUREST, 1 / (1 + min(verdict.odds, 1 / verdict.odds)))


def _is_close(verdict: Verdict) -> bool:
    return 1 / _TOSS_UP_ODDS < verdict.odds <= FAKE_ABOVE_ODDS


def owning_up_text(verdict: Verdict, real: bool) -> str:
    """What the Oracle says when it was wrong, with why an answer can be so sure and still wrong."""
    if _is_close(verdict):
        return tr("That was a close one, and I guessed wrong.")
    if real and verdict.odds > _BEYOND_LUCK_ODDS:
        return tr("A coin almost never does that. Was it written down right?")
    admission = tr("An honest coin, and I doubted it.") if real else tr("Well made. It fooled me.")
    if (share := _sureness(verdict)) > 1 - _RARE:
        return " ".join((admission, tr("Very sure is still not certain.")))
    wrong = 100 - round(100 * share)
    why = tr("{share} sure still means wrong about {n} times in 100.", "", wrong, share=percent(share))
    return f"{admission} {why}"


def terms_text() -> str:
    return tr("A switch is a change of side. A run is a streak of one side.")


def _rarity_text(chance: float) -> str:
    if chance < _RARE:
        return tr("Fewer than 1 in 100 go that far.")
    return tr("About {n} in 100 go that far.", "", round(100 * chance))


def _count_text(verdict: Verdict) -> str:
    """The count behind the verdict, its usual range for coins and, if it stands out, how rare it is."""
    length, heads, switches, longest = verdict.figures
    reason, tails = verdict.reason, length - heads
    if reason is Ground.LOPSIDED:
        usual, chance = usual_heads(length), min(1, 2 * at_least(max(heads, tails), length, 0.5))
        fact = tr("Heads: {seen}. Coins usually give {low} to {high}.", seen=heads, low=usual[0], high=usual[-1])
    elif reason in (Ground.MANY_SWITCHES, Ground.FEW_SWITCHES, Ground.USUAL_SWITCHES):
        usual = usual_switches(length)
        chance = (at_least if reason is Ground.MANY_SWITCHES else at_most)(switches, length - 1, 0.5)
        fact = tr("Switches: {seen}. Coins usually make {low} to {high}.", seen=switches, low=usual[0], high=usual[-1])
    else:
        usual, short = usual_longest_runs(length), reason is Ground.SHORT_RUNS
        chance = longest_run_at_most(longest, length, 2) if short else 1 - longest_run_at_most(longest - 1, length, 2)
        fact = tr(
            "Longest run: {seen}. Coins usually reach {low} to {high}.", seen=longest, low=usual[0], high=usual[-1]
        )
    if reason in (Ground.USUAL_SWITCHES, Ground.LONG_RUN):
        return fact
    return " ".join([fact, _rarity_text(chance), *([tr("Still, as a whole it looks real.")] if verdict.real else [])])


def reason_text(verdict: Verdict) -> str:
    if call_of(verdict) is None:
        return tr("So few tosses tell me almost nothing.")
    if _is_close(verdict):
        return tr("It could be either. When in doubt, I say real.")
    if verdict.reason is Ground.REPEATS:
        return tr(
            "A toss matches the one {lag} places before it {times} times in {cases}. For a coin it is about half.",
            **verdict.echo._asdict(),
        )
    if verdict.reason is Ground.SMALL_HABITS:
        return tr("No one count stands out, but as a whole it looks made up.")
    return _count_text(verdict)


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
