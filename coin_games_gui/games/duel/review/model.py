"""Reads a stored match, and then, between events, what the player's other matches add to it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from coin_games_gui.games.duel.review.findings import FollowUp, Replay, Story, find, follow_up
from coin_games_gui.opponents.base import Opponent, plan_from_json
from coin_games_gui.opponents.random_opponent import RandomOpponent
from coin_games_gui.play.game import FRIEND
from coin_games_gui.play.job import Job
from coin_games_gui.play.store import Store
from coin_games_gui.rules.duel import Duel
from coin_games_gui.rules.tells import MATCHES_WEIGHED, Evidence, Habit, first_weighed
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import OPEN, MatchRow, RoundRow

# A long match is shown by its latest rounds, but weighed by its first: stopping on a streak must prove nothing.
ROUNDS_READ = 300


class ReviewModel(QObject):
    """Between two people, `seat` is the one that the finding is about, and no other match counts.

    Signals:
        changed: `follow_up` and `evidence` are now known, if there are any.
    """

    changed = Signal()

    def __init__(self, duel: Duel, computers: Mapping[str, type[Opponent]], match: MatchRow, store: Store) -> None:
        super().__init__()
        self.duel, self.match, self._computers, self._store = duel, match, computers, store
        self.two_players = match.opponent == FRIEND
        rows = self._latest_rounds(match)
        self.replay, self.seat = self._replay(match, rows), 0
        if self.two_players:
            self._choose_seat()
        self.finding = find(self.replay)
        self.others_habit = find(self.replay.from_other_side()).to_mend if self.two_players else None
        self.follow_up: FollowUp | None = None
        self.evidence: Evidence | None = None
        self.looking_back = Job(self)
        self.looking_back.advanced.connect(self._tell_if_done)
        if rows and not self.two_players and self.finding.story is not Story.TOO_SHORT:
            self.looking_back.start(self._look_back(rows[-1].played_at))

    def _choose_seat(self) -> None:
        """The loser if they have a tell, or else the winner."""
        sides, loser = (self.replay, self.replay.from_other_side()), int(self.replay.lead > 0)
        self.seat = loser if find(sides[loser]).story is Story.TELL else 1 - loser
        self.replay = sides[self.seat]

    def _sound(self, rows: Sequence[RoundRow] | None) -> list[RoundRow]:
        moves = set(self.duel.moves)
        return [each for each in rows or () if each.move in moves and each.reply in moves]

    def _latest_rounds(self, match: MatchRow) -> list[RoundRow]:
        return self._sound(self._store.read(partial(_last_rounds, match)))

    def _replay(self, match: MatchRow, rows: Sequence[RoundRow]) -> Replay:
        return Replay(
            self.duel,
            [self.duel.judge(each.move, each.reply) for each in rows],
            [plan_from_json(each.plan) for each in rows],
            match.wins - match.losses,
            self._computers.get(match.opponent) is not RandomOpponent,
            rows[0].number if rows else 1,
        )

    def _tell_if_done(self) -> None:
        if not self.looking_back.running:
            self.changed.emit()

    def _look_back(self, until: float) -> Iterator[None]:
        for last in self._store.read(partial(_match_before, self.match)) or ():
            then = None if last.status == OPEN else find(self._replay(last, self._latest_rounds(last))).to_mend
            self.follow_up = follow_up(then, self.replay) if then else None
        yield
        if self.finding.to_mend and (weighed := self._store.read(partial(_matches_weighed, self.match))):
            yield from self._weigh(self.finding.to_mend.habit, *weighed, until)

    def _weigh(self, habit: Habit, start: int, matches: list[MatchRow], until: float) -> Iterator[None]:
        """By every round played up to then, so that each look sees the same product at a later time."""
        evidence = Evidence(self.duel, habit, start)
        for match in matches:
            yield
            if (rows := self._store.read(partial(_first_rounds, match))) is None:
                return
            played = [each for each in self._sound(rows) if each.played_at <= until]
            evidence.add([self.duel.judge(each.move, each.reply) for each in played])
        self.evidence = evidence


def _last_rounds(match: MatchRow, history: History) -> list[RoundRow]:
    return [each for game in history.games_of(match.id, 1) for each in history.rounds(game.id, ROUNDS_READ)]


def _first_rounds(match: MatchRow, history: History) -> list[RoundRow]:
    return [each for game in history.games_of(match.id, 1) for each in history.rounds_after(game.id, 0, ROUNDS_READ)]


def _match_before(match: MatchRow, history: History) -> list[MatchRow]:
    return history.series.before(match, 1)


def _matches_weighed(match: MatchRow, history: History) -> tuple[int, list[MatchRow]]:
    """The place in the series at which they start, and the matches."""
    series, place = history.series, history.series.place_of(match)
    earlier = place - first_weighed(place)
    matches = series.before(match, earlier) + series.starting_with(match, MATCHES_WEIGHED - earlier)
    return place - earlier, matches
