"""How far a player has come on the Path: a chapter for each game, of its lesson and then its stops."""

from collections.abc import Sequence
from typing import NamedTuple

from coin_games_gui.match.places import Place
from coin_games_gui.play.context import PlayContext
from coin_games_gui.saving.path_records import (
    LESSON_KEY,
    STARS_KEY,
    LessonProgress,
    LessonRecord,
    StarsRecord,
    levels_of,
)
from coin_games_gui.slides.stops import Stop
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.ui.drawing.art import Art
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.drawing.stars import MOST_STARS
from coin_games_gui.ui.pages import Destination


class Station(NamedTuple):
    """A lesson, or with `stop` one of the stops. A stop is `done` once it has a star."""

    destination: Destination
    title: str
    host: Character
    stop: Stop | None
    done: bool
    stars: int
    under_way: bool


class Chapter(NamedTuple):
    """`retired` has the stars of each stop that was in an earlier release and is gone. They still count."""

    spec: TaughtGame
    stations: Sequence[Station]
    retired: Sequence[int]

    @property
    def stars(self) -> int:
        return sum(each.stars for each in self.stations) + sum(self.retired)

    @property
    def most_stars(self) -> int:
        return MOST_STARS * sum(each.stop is not None for each in self.stations) + sum(self.retired)

    @property
    def begun(self) -> bool:
        return bool(self.retired) or any(each.done or each.under_way for each in self.stations)

    @property
    def finished(self) -> bool:
        """Whether every stop has a star. A retired stop stands in for any but the boss, and the lesson is optional."""
        missing = sum(not each.done for each in self.stations if each.stop)
        return bool(self.spec.stops) and self.stations[-1].done and missing <= len(self.retired)


class MachineTally(NamedTuple):
    """A player's totals in the daily puzzle. `face` is the machine's picture to show with them."""

    face: Art
    cracked: int
    with_three_stars: int
    run_of_days: int


def chapters_of(games: Sequence[TaughtGame], context: PlayContext) -> list[Chapter]:
    earned = context.store.progress.read_all(context.player, STARS_KEY, StarsRecord.decode)
    reached = context.store.progress.read_all(context.player, LESSON_KEY, LessonRecord.decode)
    chapters = []
    for spec in games:
        if not spec.lesson:
            continue
        lesson, progress = spec.lesson, reached.get(spec.key, LessonProgress())
        under_way = progress.begun and progress.step < len(lesson.steps)
        address = Destination(Place.LESSON, spec.key)
        stations = [Station(address, lesson.title(), lesson.host, None, progress.finished, 0, under_way)]
        for stop in spec.stops:
            name = f"{spec.key}/{stop.key}"
            stars, progress = earned.pop(name, 0), reached.get(levels_of(name), LessonProgress())
            address, under_way = (
                Destination(Place.STOP, spec.key, stop.key),
                progress.begun and progress.step < sum(stop.levels),
            )
            stations.append(Station(address, stop.title(), stop.host, stop, stars > 0, stars, under_way))
        retired = [stars for name, stars in earned.items() if stars and name.startswith(f"{spec.key}/")]
        chapters.append(Chapter(spec, stations, retired))
    return chapters


def next_station(chapters: Sequence[Chapter]) -> Station | None:
    """The station to suggest: one not yet done, else a stop short of three stars. One under way comes first."""
    open_chapters = [chapter for chapter in chapters if not chapter.finished]
    # Chapters that are begun come first.
    open_chapters.sort(key=lambda chapter: not any(each.done for each in chapter.stations))
    # Whoever has a star in a chapter is not sent back to a lesson that they skipped.
    gaps = [
        each
        for chapter in open_chapters
        for each in chapter.stations
        if not each.done and (each.stop or each.under_way or not chapter.stars)
    ]
    unstarred = [each for chapter in chapters for each in chapter.stations if each.stop and each.stars < MOST_STARS]
    return min(gaps or unstarred, key=lambda each: not each.under_way, default=None)
