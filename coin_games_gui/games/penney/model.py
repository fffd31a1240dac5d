"""Penney's game: choosing the sequences, then the race between them."""

from collections import Counter
from enum import Enum, auto
from fractions import Fraction

from PySide6.QtCore import Qt, QTimer

from coin_games_gui.play.game import COMPUTER, FRIEND, STATUS_OF_RESULT, GameModel
from coin_games_gui.play.journal import Progress, State
from coin_games_gui.play.store import SavedTab
from coin_games_gui.rules.coin import SIDE_NAMES, SIDES, toss
from coin_games_gui.rules.penney import all_sequences, checked_pair, matched
from coin_games_gui.rules.penney_odds import Odds, odds_for
from coin_games_gui.rules.penney_options import PenneyOptions, too_long
from coin_games_gui.rules.score import Outcome, Score


class Phase(Enum):
    CHOOSING = auto()
    TOSSING = auto()
    PAUSED = auto()
    OVER = auto()


class PenneyModel(GameModel):
    """Seat 0 is the person, and seat 1 the computer or a second person.

    `games_at_chance` counts the scored games by the chance that seat 0 had in them.
    """

    key = "penney"
    options: PenneyOptions
    games_at_chance: Counter[Fraction]
    phase: Phase
    opener: int

    @property
    def length(self) -> int:
        return self.options.length

    @property
    def two_players(self) -> bool:
        return self.options.two_players

    @property
    def odds(self) -> Odds:
        return odds_for(self.length, self.options.p_heads)

    @property
    def racing(self) -> bool:
        return self.phase in (Phase.TOSSING, Phase.PAUSED)

    @property
    def chooser(self) -> int:
        """The seat that the next letter goes to."""
        return self.opener if len(self.sequences[self.opener]) < self.length else 1 - self.opener

    @property
    def winner(self) -> int | None:
        if self.phase is not Phase.OVER:
            return None
        return 0 if self.tosses.endswith(self.sequences[0]) else 1

    @property
    def expected_tosses(self) -> Fraction:
        return self.odds.duration(self.sequences[0], self.sequences[1])

    def progress(self, seat: int) -> int:
        """How many letters of this player's sequence the latest tosses match."""
        return matched(self.sequences[seat], self.tosses)

    def chance_after(self, tosses: int) -> Fraction:
        """The chance that seat 0 had after this many tosses."""
        latest = self.tosses[max(0, tosses - self.length) : tosses]
        return self.odds.chance(self.sequences[0], self.sequences[1], latest)

    def set_options(self, options: PenneyOptions) -> bool:
        """A change of who opens waits for the next game, if this one has been tossed for."""
        before = self.options
        if options == before or not options.allowed:
            return False
        self.options = options
        if not options.shares_score_with(before):
            self.reset_score()
        elif options.opener != before.opener and self.phase is Phase.CHOOSING:
            self.new_game()
        else:
            self._enter(self.phase)
        return True

    def reset_score(self) -> None:
        self.games_at_chance = Counter()
        super().reset_score()

    def set_up(self, sequence: str, rival: str) -> bool:
        """Start a game between two given sequences, paused."""
        if sequence == rival or not {sequence, rival} <= set(all_sequences(self.length)):
            return False
        if reason := too_long(self.odds, sequence, rival):
            self.new_game()
            return self._refuse(reason)
        self._begin()
        self.sequences, self.arranged = [sequence, rival], True
        self._leave_saved_game()
        return self._enter(Phase.PAUSED)

    def add_letter(self, side: str) -> bool:
        if self.phase is not Phase.CHOOSING or side not in SIDE_NAMES:
            return False
        seat = self.chooser
        sequence, rival = self.sequences[seat] + side, self.sequences[1 - seat]
        if sequence == rival:
            return self._refuse(f"{sequence} is taken: the same sequence would always tie. Choose another.")
        if len(sequence) == self.length and not self.two_players:
            rival = rival or self.odds.best_reply(sequence)
        complete = len(sequence) == len(rival) == self.length
        if complete and (reason := too_long(self.odds, sequence, rival)):
            self.sequences[seat] = ""
            return self._refuse(f"{reason} Choose again.")
        self.sequences[seat], self.sequences[1 - seat], self.refusal = sequence, rival, ""
        return self._enter(Phase.TOSSING if complete else Phase.CHOOSING)

    @property
    def can_take_back(self) -> bool:
        return self.phase is Phase.CHOOSING and bool(self.sequences[self._last_chooser])

    def take_back(self) -> bool:
        if not self.can_take_back:
            return False
        seat = self._last_chooser
        self.sequences[seat], self.refusal = self.sequences[seat][:-1], ""
        return self._enter(Phase.CHOOSING)

    def pause(self) -> bool:
        return self.phase is Phase.TOSSING and self._enter(Phase.PAUSED)

    def resume(self) -> bool:
        return self.phase is Phase.PAUSED and self._enter(Phase.TOSSING)

    def step(self) -> bool:
        """Toss once and stay paused."""
        if not self.racing:
            return False
        self.phase = Phase.PAUSED
        return self._toss(once=True)

    def finish(self) -> bool:
        return self.racing and self._toss(once=False)

    def leave(self) -> None:
        self.pause()

    @property
    def _last_chooser(self) -> int:
        return self.opener if self.two_players and not self.sequences[self.chooser] else self.chooser

    def _set_defaults(self) -> None:
        self.options = PenneyOptions()
        self.games_at_chance = Counter()

    def _create_timers(self) -> None:
        self.timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(lambda: self._toss(once=True))

    def _begin(self) -> None:
        self._coin = self.randomness.fresh("penney/coin")
        self.sequences = ["", ""]
        self.tosses = self.refusal = ""
        self.arranged = False
        drawn = self.randomness.fresh("penney/opener").randrange(2)
        self.opener = drawn if self.options.opener is None else self.options.opener
        computer = self.randomness.fresh("penney/computer")
        if self.opener == 1 and not self.two_players:
            self.sequences[1] = computer.choice(all_sequences(self.length))
        self._set_phase(Phase.CHOOSING)

    def _state(self) -> State:
        return {
            **super()._state(),
            "options": self.options._asdict(),
            "games_at_chance": {str(chance): games for chance, games in self.games_at_chance.items()},
            "opener": self.opener,
            "sequences": self.sequences,
            "arranged": self.arranged,
        }

    def _restore(self, state: State, saved: SavedTab) -> None:
        self.options = PenneyOptions(**state["options"])
        self.games_at_chance.update(
            {Fraction(chance): int(games) for chance, games in state["games_at_chance"].items()}
        )
        self.opener, self.arranged = int(state["opener"] == 1), bool(state["arranged"])
        first, second = self.sequences = state["sequences"]
        self.tosses = "".join(each.move for each in saved.rounds)
        longest = max(len(first), len(second))
        if not self.options.allowed or longest > self.length or (first + second + self.tosses).strip(SIDES):
            raise ValueError("not a game that the rules allow")
        if min(len(first), len(second)) == self.length:
            checked_pair(first, second)
            self._set_phase(Phase.OVER if self.tosses.endswith((first, second)) else Phase.PAUSED)
        self.resumed = self.racing

    def _refuse(self, reason: str) -> bool:
        self.refusal = reason
        self.changed.emit()
        return False

    def _toss(self, once: bool) -> bool:
        goals, p_heads, length = tuple(self.sequences), self.options.p_heads, self.length
        latest, landed = self.tosses[-length:], []
        while True:
            landed.append(toss(self._coin, p_heads))
            latest = (latest + landed[-1])[-length:]
            if once or latest in goals:
                break
        revealed = "".join(landed)
        self.tosses += revealed
        result = {goals[0]: Outcome.WIN, goals[1]: Outcome.LOSS}.get(latest)
        if result is not None:
            self.phase = Phase.OVER
            self.score = self.score.after(result)
            self.games_at_chance[self.chance_after(0)] += 1
        setup = {"sequences": goals, "heads_percent": self.options.heads_percent}
        points = Score().after(result) if result else Score()
        opponent = FRIEND if self.two_players else COMPUTER
        self._save_round(Progress(revealed, "", opponent, points, STATUS_OF_RESULT[result], setup))
        self.played.emit()
        return self._enter(self.phase)

    def _enter(self, phase: Phase) -> bool:
        self._set_phase(phase)
        self._journal.save_state(self._state())
        self.changed.emit()
        return True

    def _set_phase(self, phase: Phase) -> None:
        """The one place that starts and stops the timer, so that it runs only while tossing."""
        self.phase = phase
        if self.timer.interval() != self.options.toss_interval_ms:
            self.timer.setInterval(self.options.toss_interval_ms)
        if phase is not Phase.TOSSING:
            self.timer.stop()
        elif not self.timer.isActive():
            self.timer.start()
