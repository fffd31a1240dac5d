"""An experiment: only one throw leads to a round after which two rules disagree."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.machines.cast import TOCK
from coin_games_gui.games.rps.machines.wording import answer_names, piece_name, rule_sentences, throw_word
from coin_games_gui.games.rps.stops.habits import FIXED, FROM_ITS, FROM_YOURS
from coin_games_gui.games.rps.stops.pictures import SHAKE_MS, round_words
from coin_games_gui.games.rps.throws import THROW_ART
from coin_games_gui.match.spec import Stop
from coin_games_gui.opponents.machines.rule import THROWS, Case, MachineRule, Question
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.pictures import draw_panel
from coin_games_gui.path.steps import Choice, Picture, Slide, reaction
from coin_games_gui.rules.duel import RPS
from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.painting import LEFT, draw_box, draw_paragraph, draw_text, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_BY_THROW, _BY_RESULT = (Question.YOUR_THROW, FIXED), (Question.WHO_WON, FIXED)
_SORE, _WATCHFUL = (Question.WHO_WON, FROM_ITS), (Question.WHO_WON, FROM_YOURS)
_PAIRS = (
    (_BY_THROW, _BY_THROW),
    (_BY_RESULT, _BY_RESULT),
    (_SORE, _SORE),
    (_BY_THROW, _BY_RESULT),
    (_BY_RESULT, _WATCHFUL),
    (_BY_THROW, _SORE),
)
_CARDS = (QRectF(2, 94, 328, 184), QRectF(340, 94, 328, 184))


def _case(yours: str, its: str) -> Case:
    return Case(yours, its, "", 1)


def _deal(number: int, rng: Random) -> tuple[list[MachineRule], str, str]:
    """Two suspects, the machine's first throw, and the one throw that parts them."""
    while True:
        rules = [MachineRule(question, tuple(rng.choices(pieces, k=3))) for question, pieces in _PAIRS[number]]
        its = rng.choice(THROWS)
        telling = [yours for yours in THROWS if len({rule.throw(_case(yours, its)) for rule in rules}) > 1]
        if len(telling) == 1:
            return rules, its, telling[0]


def _name(place: int) -> str:
    return tr("Suspect {number}", number=place + 1)


def _draw_throws(painter: QPainter, throws: Sequence[str]) -> None:
    labels = (tr("You"), TOCK.name(), tr("Then Tock"))
    for x, seat, label, throw in zip((190, 280, 470), (0, 1, 1), labels, throws, strict=True):
        ink, box = colors().of_seat(seat), square(QPointF(x, 54), 66)
        draw_text(painter, QRectF(x - 60, 0, 120, 20), label, 16, ink, bold=True)
        draw_box(painter, box, 12, faded(ink, 0.2))
        if throw:
            draw_art(painter, THROW_ART[throw], box)
        else:
            draw_text(painter, box, "?", 30, ink, bold=True)
    draw_text(painter, square(QPointF(375, 52), 50), "›", 44, colors().muted, bold=True)


def _picture(
    rules: Sequence[MachineRule], its: str, yours: str = "", then: str = "", lit: str = "", guilty: int = -1
) -> Picture:
    """The lines that apply after the throw `lit` are marked, with what each suspect would throw."""

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        _draw_throws(painter, (yours, its, then if time == 1 else ""))
        for place, (card, rule) in enumerate(zip(_CARDS, rules, strict=True)):
            draw_panel(painter, card, palette.prize if place == guilty else None)
            draw_text(painter, card.adjusted(14, 5, -14, -155), _name(place), 17, palette.opponent, LEFT, True)
            for answer, name in enumerate(answer_names(rule.question)):
                line = QRectF(card.left() + 7, card.top() + 31 + answer * 49, card.width() - 14, 47)
                if lit and time == 1 and answer == rule.question.answer(_case(lit, its)):
                    draw_box(painter, line, 10, faded(palette.prize, 0.14), palette.prize, 1.5)
                    thrown = THROW_ART[rule.throw(_case(lit, its))]
                    draw_art(painter, thrown, square(QPointF(line.right() - 24, line.center().y()), 42))
                draw_text(painter, line.adjusted(7, 2, -46, -24), name, 15, palette.muted, LEFT)
                draw_paragraph(
                    painter,
                    line.adjusted(7, 21, -46, -1),
                    piece_name(rule.actions[answer]),
                    17,
                    palette.text,
                    LEFT,
                    True,
                )

    told = [f"{_name(place)}: {' '.join(rule_sentences(rule))}" for place, rule in enumerate(rules)]
    if yours:
        told += [round_words(RPS.judge(yours, its)), tr("Then Tock throws {throw}.", throw=throw_word(then))]
    return Picture(draw, " ".join(told))


def question_them(notes: Notes) -> Slide:
    rng = notes.chance("suspects")
    rules, its, telling = _deal(notes.number, rng)
    guilty = rng.randrange(len(rules))
    if "throw" not in notes:
        says = tr(
            "I will throw {throw} now, and then follow one of these rules. Pick the throw after which they disagree.",
            throw=throw_word(its),
        )
        return Slide(says, _picture(rules, its), throw_choices(lambda throw: notes.set(throw=throw), Cue.SHAKE))
    yours = notes["throw"]
    then = rules[guilty].throw(_case(yours, its))
    if yours != telling:
        says = tr(
            "Both suspects answer that with {then}, so you learn nothing. Only {throw} would have told them apart.",
            then=throw_word(then),
            throw=throw_word(telling),
        )
        return Slide(says, _picture(rules, its, yours, then, yours), suspense_ms=SHAKE_MS, done=True, **reaction(False))
    if "accused" not in notes:
        choices = [
            Choice(_name(place), str(place + 1), notes.setter(accused=place), spot=card)
            for place, card in enumerate(_CARDS)
        ]
        says = tr("A good test: only one suspect would answer with {throw}. Pick its card!", throw=throw_word(then))
        return Slide(says, _picture(rules, its, yours, then), choices, cue=Cue.LAND, suspense_ms=SHAKE_MS)
    right = notes["accused"] == guilty
    says = (
        tr("Caught, with a single throw.")
        if right
        else tr("That one is innocent. Compare the lit lines with my throw.")
    )
    return Slide(says, _picture(rules, its, yours, then, yours, guilty), done=True, points=right, **reaction(right))


STOP = Stop(
    "two-suspects",
    lambda: tr("Two suspects"),
    lambda: tr(
        "I follow one of two rules, and you get one throw to find out which. Winning the round is not the point."
    ),
    lambda: tr("The best test is the throw after which your suspects disagree, even if it loses the round."),
    TOCK,
    [question_them] * len(_PAIRS),
    (4, 5, 6),
    lambda count: tr("Catch the right suspect in {count} of 6 cases", count=count),
)
