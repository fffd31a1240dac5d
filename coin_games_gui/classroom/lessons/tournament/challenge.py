"""The class picks a pattern to beat the teacher's, and then looks for the rule."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE, reveal
from coin_games_gui.classroom.lessons.tournament.facts import MOST_SIMULATED, simulated_games, wins_of
from coin_games_gui.classroom.lessons.tournament.pictures import draw_coins, draw_game
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import best_response, win_probability
from coin_games_gui.slides.slide import Choice, Picture, Slide
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.painting import draw_box, draw_text, inset
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, percent, tr

PATTERNS = all_sequences(3)
_CARDS = {pattern: QRectF(2 + at % 4 * 222, 30 + at // 4 * 202, 210, 190) for at, pattern in enumerate(PATTERNS)}
_WORKED_OUT = "HHH", "HHT", "HTH", "HTT"


def challenge(run: LessonRun) -> Slide:
    teacher, reply = run.kept("teacher", ""), run.kept("reply", "")
    if teacher not in PATTERNS:
        says = tr("Now take on your teacher, who names a pattern first.")
        return _choose(says, "", lambda pattern: run.keeper(teacher=pattern, reply=""))
    if reply not in PATTERNS or reply == teacher:
        says = tr(
            "Which pattern will beat {pattern}? Hands up for each: the most hands win.", pattern=coin_letters(teacher)
        )

        def answer(pattern: str) -> Callable[[], None]:
            if pattern == teacher:
                return run.keeper(teacher="")
            return run.keeper(reply=pattern, raced=0, just_raced=0, odds=False, round=run.kept("round", 0) + 1)

        return _choose(says, teacher, answer)
    return _race(run, reply, teacher)


def _choose(says: str, taken: str, pick: Callable[[str], Callable[[], None]]) -> Slide:
    """`taken` is the teacher's pattern. Picking it lets the teacher choose again."""

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        for key, (pattern, card) in enumerate(_CARDS.items(), 1):
            ink, label = (palette.opponent, tr("Teacher")) if pattern == taken else (palette.muted, number(key))
            draw_box(painter, card, 16, palette.opponent_soft if pattern == taken else palette.surface, ink, 2)
            draw_coins(painter, card.center() - QPointF(0, 18), pattern, 56)
            draw_text(painter, card.adjusted(0, 116, 0, -14), label, 24, ink, bold=True)

    choices = [
        Choice(coin_letters(pattern), str(key), pick(pattern), spot=card)
        for key, (pattern, card) in enumerate(_CARDS.items(), 1)
    ]
    return Slide(says, Picture(draw, " ".join(f"{each.key}: {each.label}." for each in choices)), choices)


def _odds_text(reply: str, teacher: str) -> str:
    best = best_response(teacher)
    words = {"reply": coin_letters(reply), "pattern": coin_letters(teacher), "best": coin_letters(best)}
    if reply == best:
        return tr("{reply} is the best reply to {pattern}. Well picked!", **words)
    chance = str(win_probability(best, teacher))
    return tr("The best reply to {pattern} is {best}, with a chance of {chance}.", chance=chance, **words)


def _race(run: LessonRun, reply: str, teacher: str) -> Slide:
    count, added = max(0, min(MOST_SIMULATED, run.kept("raced", 0))), run.kept("just_raced", 0)
    seed, shown = run.chance(f"race {run.kept('round', 0)}").getrandbits(64), run.kept("odds", False)
    games = simulated_games((reply, teacher), seed)[:count]

    def odds_of(pattern: str, rival: str) -> str:
        chance = win_probability(pattern, rival)
        return tr("Exact chance: {chance} = {share}", chance=str(chance), share=percent(chance, 1)) if shown else ""

    seats = [(tr("Class"), reply, odds_of(reply, teacher)), (tr("Teacher"), teacher, odds_of(teacher, reply))]

    def draw(painter: QPainter, time: float) -> None:
        palette, over = colors(), games[: max(0, count - added + int(added * time))]
        for seat, (name, pattern, odds) in enumerate(seats):
            card, ink = QRectF(2 + 446 * seat, 50, 430, 240), palette.of_seat(seat)
            draw_box(painter, card, 16, palette.surface, ink, 2)
            draw_text(painter, QRectF(card.left(), 76, 240, 40), name, 28, ink, bold=True)
            draw_coins(painter, QPointF(card.left() + 120, 160), pattern, 56)
            score = QRectF(card.left() + 236, 80, 180, 120)
            draw_text(painter, score, number(wins_of(pattern, over)), 80, ink, bold=True)
            draw_text(painter, inset(card, 10).adjusted(0, 160, 0, 0), odds, 24, palette.text, bold=True)
        if over or (games and added == 1):
            last = games[-1] if added == 1 else over[-1]
            ink = palette.of_seat(last.endswith(teacher))
            draw_game(painter, QPointF(STAGE.center().x(), 360), last, ink, time if added == 1 else 1)

    planned = 1 if not count else 100 if count < 100 and not shown else 0
    choices = [
        Choice(
            label,
            ENTER if more == planned else key,
            run.keeper(raced=count + more, just_raced=more),
            cue=Cue.TOSS,
        )
        for key, label, more in (("1", tr("One game"), 1), ("2", tr("{count} games", count=100), 100))
        if count + more <= MOST_SIMULATED
    ]
    if count and not shown:
        says = tr("Use the score to estimate the class’s chance of winning a game.")
        choices.append(reveal(run, odds=True, just_raced=0)._replace(key="3" if planned else ENTER))
    else:
        says = _odds_text(reply, teacher) if shown else tr("The computer tosses the coin. Who will win more games?")
        choices.append(Choice(tr("Pick again"), "0", run.keeper(teacher="", reply="")))
    described = (f"{name}, {coin_letters(each)}: {number(wins_of(each, games))}. {odds}" for name, each, odds in seats)
    return Slide(says, Picture(draw, " ".join(described)), choices, suspense_ms=1500 if added else 0, done=True)


def rule() -> str:
    return tr("To beat a pattern, start with the opposite of its second coin. Then copy its first two coins.")


def reply_text(pattern: str) -> str:
    best = best_response(pattern)
    chance = str(win_probability(best, pattern))
    return tr(
        "{best} beats {pattern}: {chance}.", best=coin_letters(best), pattern=coin_letters(pattern), chance=chance
    )


def find_the_rule(run: LessonRun) -> Slide:
    shown = run.kept("rule", False)
    answered = PATTERNS if shown else _WORKED_OUT

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        for pattern, card in _CARDS.items():
            best, middle = best_response(pattern), card.center()
            draw_box(painter, card, 16, palette.surface, palette.muted, 1)
            # Each is shifted by half a coin, so that the coins which the reply copies lie in line.
            draw_coins(painter, middle + QPointF(24.2, 54), pattern, 44)
            if pattern in answered:
                draw_coins(painter, middle - QPointF(24.2, 54), best, 44)
                beats = tr("{chance} chance to beat", chance=str(win_probability(best, pattern)))
                draw_text(painter, inset(card, 4), beats, 20, palette.you, bold=True)
            else:
                draw_text(painter, card.adjusted(0, 0, 0, -70), "?", 52, palette.you, bold=True)

    says = (
        rule() if shown else tr("Every pattern can be beaten. Here are four best replies. Can you find the other four?")
    )
    choices = [] if shown else [reveal(run, rule=True)]
    return Slide(says, Picture(draw, " ".join(map(reply_text, answered))), choices)
