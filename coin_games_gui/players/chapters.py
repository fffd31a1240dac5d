"""How far a player has come on the Path: a chapter for each game, of its lesson and then its stops."""

from collections.abc import Sequence
from typing import NamedTuple

from coin_games_gui.match.places import Place
from coin_games_gui.play.context import PlayContext
from coin_games_gui.saving.path_records import (
    EARLIER_CHAPTERS,
    LESSON_KEY,
    STARS_KEY,
    LessonProgress,
    LessonRecord,
    StarsRecord,
    try_name,
)
from coin_games_gui.slides.stops import Stop
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.ui.drawing.art import Art
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.drawing.stars import MOST_STARS
from coin_games_gui.ui.pages import Destination


class Station(NamedTuple):
    """A lesson, or with `stop` one of the stops. A stop is `done` with one star, and a boss with all three."""

    destination: Destination
    title: str
    host: Character
    stop: Stop | None
    done: bool
    stars: int
    under_way: bool


class Chapter(NamedTuple):
    """`retired` counts the stars of stops that an earlier release had. `finished`: its trophy is won."""

    spec: TaughtGame
    stations: Sequence[Station]
    retired: int
    finished: bool

    @property
    def stars(self) -> int:
        return sum(each.stars for each in self.stations) + self.retired

    @property
    def most_stars(self) -> int:
        return MOST_STARS * len(self.spec.stops) + self.retired

    @property
    def begun(self) -> bool:
        return bool(self.stars) or any(each.done or each.under_way for each in self.stations)


class MachineTally(NamedTuple):
    """A player's totals in the daily puzzle. `face` is the machine's picture to show with them."""

    face: Art
    cracked: int
    with_three_stars: int
    run_of_days: int
    has_practised: bool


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
            stars, progress = earned.get(name, 0), reached.get(try_name(name), LessonProgress())
            address, under_way = (
                Destination(Place.STOP, spec.key, stop.key),
                progress.begun and progress.step < sum(stop.levels),
            )
            stations.append(
                Station(
                    address,
                    stop.title(),
                    stop.host,
                    stop,
                    stars >= (MOST_STARS if stop.concedes else 1),
                    stars,
                    under_way,
                )
            )
        earlier = {key: earned.get(f"{spec.key}/{key}", 0) for key in EARLIER_CHAPTERS.get(spec.key, ())}
        retired = sum(stars for key, stars in earlier.items() if all(stop.key != key for stop in spec.stops))
        is_walked = bool(spec.stops) and all(each.done for each in stations[1:])
        chapters.append(Chapter(spec, stations, retired, is_walked or min(earlier.values(), default=0) > 0))
    return chapters


def next_station(chapters: Sequence[Chapter]) -> Station | None:
    """The station to suggest: the furthest reached if under way, else one not done, else one short of stars."""
    for chapter in sorted((each for each in chapters if not each.finished), key=lambda each: not each.begun):
        reached = [each for each in chapter.stations if each.done or each.under_way]
        if reached and reached[-1].under_way:
            return reached[-1]
        # Whoever has a star in a chapter is not sent back to a lesson that they skipped.
        if gaps := [each for each in chapter.stations if not each.done and (each.stop or not chapter.stars)]:
            return gaps[0]
    unstarred = [each for chapter in chapters for each in chapter.stations if each.stop and each.stars < MOST_STARS]
    return min(unstarred, key=lambda each: not each.under_way, default=None)
