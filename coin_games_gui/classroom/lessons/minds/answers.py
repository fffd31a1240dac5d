"""What is asked of a pupil, and each pupil's group and score."""

from collections.abc import Sequence

from coin_games_gui.classroom.classes.entries import ClassEntry, Work
from coin_games_gui.classroom.lessons.minds.experiment import CHOICES, GUESSES, Groups, pocket_score
from coin_games_gui.slides.asks import NumberAsk, OptionAsk, TossesAsk, is_answer
from coin_games_gui.ui.words import tr

FREE, COIN = "free", "coin"
_SCORES = range(GUESSES + 1)


def group_names() -> dict[str, str]:
    return {FREE: tr("Free group"), COIN: tr("Coin group")}


def instructions() -> dict[str, str]:
    return {
        FREE: tr("Choose heads or tails 50 times, with no coin. Try to be impossible to guess."),
        COIN: tr("Toss a real coin 50 times. Write down just what it shows, even if it looks odd."),
    }


def _question() -> str:
    return tr(
        "You choose heads or tails 50 times. The Oracle sees your first choice, then guesses "
        "the other 49. How many will it get right?"
    )


PREDICTION = NumberAsk("prediction", lambda: tr("Predicted right guesses"), _question, _SCORES)
GROUP = OptionAsk("group", lambda: tr("Group"), lambda: tr("Which group did your teacher put you in?"), group_names)
ROW = TossesAsk(
    "choices",
    lambda: tr("Choices"),
    lambda: tr("Free group: choose 50 times, and be hard to guess. Coin group: type just what your coin shows."),
    CHOICES,
)
CALLED = {
    FREE: NumberAsk("free_score", lambda: tr("Free group’s score"), str, _SCORES, likely=range(10, 46)),
    COIN: NumberAsk("coin_score", lambda: tr("Coin group’s score"), str, _SCORES, likely=range(12, 38)),
}


def score_of(work: Work) -> tuple[str, int] | None:
    """The pupil's group and score. A class file of format 2 can hold several, of which the last counts."""
    for key in reversed(list(work)):
        if key == ROW.key and is_answer(ROW, work[key]) and is_answer(GROUP, work.get(GROUP.key)):
            return work[GROUP.key], pocket_score(work[key])
        for group, ask in CALLED.items():
            if key == ask.key and is_answer(ask, work[key]):
                return group, work[key]
    return None


def groups_of(entries: Sequence[ClassEntry]) -> Groups:
    scores = [score for each in entries if (score := score_of(each.work))]
    return Groups(*(tuple(right for own, right in scores if own == group) for group in (FREE, COIN)))
