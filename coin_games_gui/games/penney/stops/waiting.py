"""A pattern's average wait, as the sum that its overlaps make, in words and as a bar."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.stops.lanes import Flippable
from coin_games_gui.slides.pictures import draw_goal_bar
from coin_games_gui.ui.drawing.painting import LEFT, draw_line, draw_text, draw_tick
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr


def overlaps(pattern: str) -> list[str]:
    """The pieces, short of the whole, with which it both starts and ends. The longest is first."""
    return [pattern[start:] for start in range(1, len(pattern)) if pattern.startswith(pattern[start:])]


def wait_of(pattern: str) -> int:
    return sum(1 << len(each) for each in (pattern, *overlaps(pattern)))


def wait_in_words(pattern: str) -> str:
    if not overlaps(pattern):
        return tr("{count} tosses: no overlap", count=wait_of(pattern))
    return tr(
        "{sum} = {count}: it overlaps in {ends}",
        sum=" + ".join(number(1 << len(each)) for each in (pattern, *overlaps(pattern))),
        count=wait_of(pattern),
        ends=coin_letters(", ".join(overlaps(pattern))),
    )


def draw_wait(
    painter: QPainter, box: QRectF, coins: Flippable, pattern: str, goal: int | None, title: str, time: float
) -> None:
    """With no `pattern`, the bar is empty. The longest overlap is underlined at both ends of the `coins`."""
    palette, full = colors(), 2 << len(coins.dealt)
    draw_text(painter, QRectF(box.left(), box.top() + 3, box.width() - 30, 24), title, 17, palette.text, LEFT, True)
    share, is_met = min(time, wait_of(pattern) / full) if pattern else 0, bool(pattern) and wait_of(pattern) == goal
    bar = QRectF(box.left(), box.top() + 40, box.width() - 8, 11)
    draw_goal_bar(painter, bar, share, goal and goal / full, palette.you if is_met and time == 1 else palette.muted)
    if not pattern or time < 1:
        return
    ends = overlaps(pattern)
    words = QRectF(box.left(), box.top() + 55, box.width(), 22)
    draw_text(painter, words, wait_in_words(pattern), 16, palette.prize if ends else palette.text, LEFT, True)
    if is_met:
        draw_tick(painter, QPointF(box.right() - 14, box.top() + 16), 20, palette.you)
    if ends:
        for first, drop in ((0, 26), (len(pattern) - len(ends[0]), 31)):
            left, right, y = (
                coins.box(first).left(),
                coins.box(first + len(ends[0]) - 1).right(),
                coins.center.y() + drop,
            )
            draw_line(painter, QPointF(left, y), QPointF(right, y), palette.prize, 3.5)
