"""What is asked of a pupil, and each pupil's group and score."""

from typing import NamedTuple

from coin_games_gui.classroom.classes.pupils import Work
from coin_games_gui.classroom.lessons.minds.experiment import CHOICES, GUESSES, Groups, app_score
from coin_games_gui.classroom.lessons.model import LessonRun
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
    FREE: NumberAsk("free_score", lambda: tr("Free group’s score"), lambda: tr("Call out your score."), _SCORES),
    COIN: NumberAsk("coin_score", lambda: tr("Coin group’s score"), lambda: tr("Call out your score."), _SCORES),
}


class PupilScore(NamedTuple):
    group: str
    right: int
    by_app: bool


def score_of(work: Work) -> PupilScore | None:
    """A pupil's latest score, so that one entered under the wrong group can be corrected by entering it again."""
    for key in reversed(list(work)):
        if key == ROW.key and is_answer(ROW, work[key]) and is_answer(GROUP, work.get(GROUP.key)):
            return PupilScore(work[GROUP.key], app_score(work[key]), True)
        for group, ask in CALLED.items():
            if key == ask.key and is_answer(ask, work[key]):
                return PupilScore(group, work[key], False)
    return None


def _scores(run: LessonRun) -> list[PupilScore]:
    return [score for _, work in run.work if (score := score_of(work))]


def groups_of(run: LessonRun) -> Groups:
    scores = _scores(run)
    return Groups(*(tuple(each.right for each in scores if each.group == group) for group in (FREE, COIN)))


def mixing_note(run: LessonRun) -> str:
    by_app = [each.by_app for each in _scores(run)]
    if len(set(by_app)) < 2:
        return ""
    return tr(
        "Two ways of scoring are mixed: {app} by the app, {paper} by the pocket rule.",
        app=by_app.count(True),
        paper=by_app.count(False),
    )
