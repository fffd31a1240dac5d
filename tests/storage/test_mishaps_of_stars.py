"""Stars, against each mishap."""

from coin_games_gui.play.stars import award_stars, earned_stars
from coin_games_gui.play.unsaved import DataKind
from tests.storage.mishaps import HistoryMishaps


class TestStars(HistoryMishaps):
    kind = DataKind.PROGRESS

    def begin(self, copy):
        return lambda number: award_stars(copy.sitting, f"rps/stop{number}", 2)

    def count(self, copy):
        return sum(stars == 2 for stars in earned_stars(copy.sitting).values())

    def test_a_worse_try_takes_none_from_stars_that_could_not_be_read(self):
        award_stars((first := self.start()).sitting, "rps/boss", 3)
        first.sitting.store.close()
        with self.unreadable():
            award_stars((second := self.start()).sitting, "rps/boss", 1)
        assert second.sitting.store.unsaved.retry()
        assert earned_stars(self.start().sitting) == {"rps/boss": 3}

    def test_a_count_that_cannot_be_does_not_block_new_stars(self):
        sitting = self.start().sitting
        sitting.store.progress.change("you", "stars/rps/boss", lambda _: "7")
        award_stars(sitting, "rps/boss", 2)
        assert earned_stars(sitting) == {"rps/boss": 2}
