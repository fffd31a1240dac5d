"""Each kind of data in the history, against each mishap."""

from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.saving.unsaved import DataKind
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.slides.slide import Slide
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import Player
from tests.models import endless_rps, new_model
from tests.saving.records import load_progress, store_text, texts_under
from tests.storage.mishaps import HistoryMishaps


class TestRounds(HistoryMishaps):
    kind = DataKind.GAMES

    def begin(self, copy):
        model = endless_rps(copy.store)
        return lambda _: model.choose("R")

    def count(self, copy):
        return copy.store.read(lambda history: sum(len(history.rounds(game.id)) for game in history.games()))


class TestFinishedMatches(HistoryMishaps):
    kind = DataKind.GAMES

    def begin(self, copy):
        model = new_model("rps", copy.store)
        return lambda _: model.choose("R") and model.give_up() and model.play_again()

    def count(self, copy):
        return sum(game.status == "lost" for game in copy.store.read(History.games))


class TestPlayers(HistoryMishaps):
    kind = DataKind.PLAYERS

    def begin(self, copy):
        return lambda number: copy.store.roster.save(Player(f"id{number}", f"Player {number}"))

    def count(self, copy):
        return sum(bool(each.name) for each in copy.store.roster.all())


class TestProgressUnderManyKeys(HistoryMishaps):
    kind = DataKind.PROGRESS

    def begin(self, copy):
        return lambda number: store_text(copy.store, f"day/{number}", "done")

    def count(self, copy):
        return len(texts_under(copy.store, "day/"))


class TestTallies(HistoryMishaps):
    kind = DataKind.PROGRESS

    def begin(self, copy):
        model = SandboxModel(copy)
        return lambda _: model.set_tally(0, model.tally[0] + 1)

    def count(self, copy):
        return SandboxModel(copy).tally[0]


class TestLessonSteps(HistoryMishaps):
    kind = DataKind.PROGRESS

    def begin(self, copy):
        model = LessonModel("rps", [lambda _: Slide("", done=True)] * 99, copy)
        return lambda _: model.turn(1)

    def count(self, copy):
        return load_progress(copy, "rps").step

    def merged(self, some, others):
        return max(some, others)
