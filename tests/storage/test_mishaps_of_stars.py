"""Stars, against each mishap."""

from coin_games_gui.saving.unsaved import DataKind
from tests.saving.records import award_stars, earned_stars, store_text
from tests.storage.mishaps import HistoryMishaps


class TestStars(HistoryMishaps):
    kind = DataKind.PROGRESS

    def begin(self, copy):
        return lambda number: award_stars(copy, f"rps/stop{number}", 2)

    def count(self, copy):
        return sum(stars == 2 for stars in earned_stars(copy).values())

    def test_a_worse_try_takes_none_from_stars_that_could_not_be_read(self):
        award_stars((first := self.start()), "rps/boss", 3)
        first.store.close()
        with self.unreadable():
            award_stars((second := self.start()), "rps/boss", 1)
        assert second.store.unsaved.retry()
        assert earned_stars(self.start()) == {"rps/boss": 3}

    def test_a_count_that_cannot_be_does_not_block_new_stars(self):
        context = self.start()
        store_text(context.store, "stars/rps/boss", "7")
        award_stars(context, "rps/boss", 2)
        assert earned_stars(context) == {"rps/boss": 2}
