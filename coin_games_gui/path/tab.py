"""The Path tab: shows the map, and opens whatever is chosen on it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent

from coin_games_gui.match.invitation import Invitation
from coin_games_gui.match.places import Place
from coin_games_gui.path.challenge import open_challenge, tell_or_challenge
from coin_games_gui.path.first_start import FirstStart
from coin_games_gui.path.map import CARDS, ENDING, PathMap, band_of, link_box, link_of, station_box, tally_box
from coin_games_gui.play.context import PlayContext
from coin_games_gui.players.chapters import Chapter, Station, chapters_of, next_station
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.drawing.stars import stars_in_words
from coin_games_gui.ui.focus import set_tab_order
from coin_games_gui.ui.keys import ENTER, arrow_keys
from coin_games_gui.ui.layouts import column
from coin_games_gui.ui.pages import Destination, Screen
from coin_games_gui.ui.words import tr


def _status(station: Station, is_next: bool) -> str:
    standing = stars_in_words(station.stars) if station.stop else (tr("Done") if station.done else "")
    return " ".join(filter(None, (standing, tr("Carry on") if station.under_way else (tr("Next") if is_next else ""))))


class PathTab(Screen):
    """`daily` gives the card that leads to today's puzzle. `spots` has a button for each place on the map."""

    def __init__(
        self, games: Sequence[TaughtGame], daily: Callable[[PlayContext], Invitation], context: Context
    ) -> None:
        super().__init__()
        self._games, self._daily, self._context = games, daily, context
        self.map = PathMap()
        self.spots: dict[Destination | int, Hotspot] = {}
        first = next(spec.lesson for spec in games if spec.lesson)
        self.first_start = FirstStart(first.host, self._go_to_next, self.show_map)
        self._wants_map = False
        self.setLayout(column(self.map, self.first_start))
        self.setAccessibleName(tr("The Path"))
        self._finished = {chapter.spec.key for chapter in self._chapters() if chapter.finished}
        self.keys = {**arrow_keys(self._focus_on_next), ENTER: self._go_to_next}
        for key, step in ((Qt.Key.Key_Up, -1), (Qt.Key.Key_Down, 1)):
            scope = Qt.ShortcutContext.WidgetWithChildrenShortcut
            QShortcut(QKeySequence(key), self, partial(self._focus_across_rows, step), context=scope)
        context.store.progress.changed.connect(self._follow_progress)

    def open(self, destination: Destination) -> None:
        from coin_games_gui.path.chapter_end import FinalePage
        from coin_games_gui.path.pages import LessonPage, StopPage
        from coin_games_gui.path.path_end import PathEndingPage

        place, game, item = destination
        self._wants_map, self.reopening = True, PathTab.show_map
        if destination == ENDING:
            ending = PathEndingPage(self._chapters(), open_challenge(self._games, self._context), self._context)
            self.open_page(ending, lambda tab: tab.open(ENDING))
            return
        spec = next(each for each in self._games if each.key == game)
        if place is Place.ONWARD:
            self._go_on_from(game, item)
        elif place is Place.LESSON and spec.lesson:
            self.open_page(LessonPage(spec, spec.lesson, self._context))
        elif place is Place.STOP:
            self.open_page(StopPage(spec, next(stop for stop in spec.stops if stop.key == item), self._context))
        elif place is Place.FINALE:
            self.open_page(FinalePage(game, self._chapters(), self._context))
        elif place is Place.SANDBOX and spec.sandbox:
            self.open_page(page := spec.sandbox.build(self._context))
            page.destination = destination
        elif place is Place.TELL and spec.watcher and (shown := spec.watcher.page(self._context)):
            self.open_page(shown)

    def _next_spot(self) -> Hotspot:
        return self.spots[self.map.next.destination if self.map.next else 0]

    def _go_to_next(self) -> None:
        self._next_spot().click()

    def show_map(self) -> None:
        self._wants_map, self.reopening = True, PathTab.show_map
        self._refresh()
        self.setFocus()

    def _focus_across_rows(self, step: int) -> None:
        """Focus the nearest place above, for -1, or below."""
        if (focused := self.focusWidget()) not in self.spots.values():
            self._focus_on_next(step)
            return
        here = focused.geometry()
        beyond = [
            spot
            for spot in self.spots.values()
            if (spot.geometry().center().y() - here.center().y()) * step > here.height() / 2
        ]
        if beyond:
            min(beyond, key=lambda spot: (spot.geometry().center() - here.center()).manhattanLength()).setFocus()

    def _focus_on_next(self, step: int) -> None:
        """Either arrow key first focuses the next station. From there Qt's own arrow navigation takes over."""
        if self.hasFocus():
            (self._next_spot() if self.map.isVisible() else self.first_start.start).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def show_new_day(self) -> None:
        self._follow_progress()

    def _chapters(self) -> list[Chapter]:
        return chapters_of(self._games, self._context)

    def _follow_progress(self) -> None:
        if self.isVisible():
            self._refresh()

    def _go_on_from(self, game: str, item: str) -> None:
        """After `item`, open the chapter's ending if it is due, else the next station. After the last, open nothing."""
        chapter = next(each for each in self._chapters() if each.spec.key == game)
        place = [each.destination.item for each in chapter.stations].index(item)
        at_boss = place == len(chapter.stations) - 1
        if chapter.finished and (at_boss or game not in self._finished):
            self._finished.add(game)
            self.open(Destination(Place.FINALE, game))
        elif not at_boss:
            self.open(chapter.stations[place + 1].destination)

    def _refresh(self) -> None:
        board = self.map
        board.chapters = chapters = self._chapters()
        board.next = next_station(chapters)
        daily, card = self._daily(self._context), tell_or_challenge(self._games, self._context)
        # Enter leads to the next station while there is one, so the daily card must not look like the main button.
        board.invitations = [daily._replace(primary=daily.primary and not board.next), card]
        has_played = self._context.store.read(lambda history: history.matches(self._context.player, 1))
        is_new = not (self._wants_map or has_played or any(chapter.begun for chapter in chapters))
        self.first_start.setVisible(is_new)
        board.setVisible(not is_new)
        for place, (box, card) in enumerate(zip(CARDS, board.invitations, strict=True)):
            self._place_spot(place, box, f"{card.action}: {card.title}", f"{card.kicker} {card.detail}")
        for row, chapter in enumerate(chapters):
            band, spec = band_of(row, len(chapters)), chapter.spec
            for place, station in enumerate(chapter.stations):
                box = station_box(band, place, len(chapter.stations))
                self._place_spot(station.destination, box, station.title, _status(station, station is board.next))
            if link := link_of(chapter, chapters):
                self._place_spot(link[0], link_box(band), *link[1:])
            if chapter.finished:
                self._place_spot(
                    Destination(Place.FINALE, spec.key), tally_box(band), tr("See the ending again"), spec.title()
                )
        set_tab_order(self, *self.spots.values())
        board.describe(" ".join(f"{each.spec.title()}: {stars_in_words(each.stars)}." for each in chapters))

    def _place_spot(self, key: Destination | int, box: QRectF, name: str, description: str) -> None:
        if key not in self.spots:
            self.spots[key] = Hotspot("", partial(self._choose, key))
        self.spots[key].set_label(name)
        self.spots[key].setAccessibleDescription(description)
        self.map.place(self.spots[key], box)

    def _choose(self, key: Destination | int) -> None:
        self.go_to(self.map.invitations[key].destination if isinstance(key, int) else key)
