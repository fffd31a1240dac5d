"""A match of Penney's game: in each game both sides choose a pattern, and one coin is tossed until either comes up."""

from collections import Counter
from fractions import Fraction
from random import Random

from PySide6.QtCore import Qt, QTimer

from coin_games_gui.games.penney.position import PenneyPosition, Phase, Refusal, Taken
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.game import FRIEND, GameModel, Offer
from coin_games_gui.play.journal import Played, State
from coin_games_gui.rules.coin import HEADS, SIDES, TAILS, toss
from coin_games_gui.rules.match import Match
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.options import PenneyOptions, too_long
from coin_games_gui.rules.score import Outcome
from coin_games_gui.storage.records import SavedTab

COMPUTER, HUSTLER = "computer", "hustler"
OFFER = Offer("penney", (COMPUTER, HUSTLER, FRIEND), (1, 3, 5, 10, None), 5)
_OUTCOMES_SAVED = 20


def _options_from(saved: State) -> PenneyOptions:
    options = PenneyOptions(**{field: saved[field] for field in PenneyOptions._fields})
    if not options.allowed:
        raise ValueError("not options that the rules allow")
    return options


class PenneyModel(GameModel[PenneyPosition]):
    """`wanted` holds the options that the player picked, and `options` those in force. See `set_options`.

    `games_at_chance` maps each chance of winning that seat 0 began a game with to the number of such games.
    """

    def __init__(self, context: PlayContext) -> None:
        super().__init__(OFFER, context, None)
        self.options = self.wanted = PenneyOptions()
        self.games_at_chance: Counter[Fraction] = Counter()
        self.phase, self.opener = Phase.CHOOSING, 0
        self.patterns, self.tosses = ("", ""), ""
        self.refusal: Refusal | None = None
        self.timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(lambda: self._toss(Phase.TOSSING))
        self._coin = Random()
        # The history stores each game as a match to one point.
        self._game = Match(1)

    def position(self) -> PenneyPosition:
        game = self.options, self.phase, self.opener, self.patterns, self.tosses, self.refusal
        return PenneyPosition(self.opponent_key, self.match, tuple(self.outcomes), *game, seats=self.seats)

    @property
    def game_at_stake(self) -> bool:
        return self.position().racing

    @property
    def has_changes_waiting(self) -> bool:
        return super().has_changes_waiting or self.wanted != self.options

    def set_options(self, wanted: PenneyOptions) -> bool:
        """During a match, a new opener applies from the next game, and a new length or bias from the next match."""
        if wanted == self.wanted or not wanted.allowed:
            return False
        before, self.wanted = self.options, wanted
        if self.match_id is None and wanted._replace(toss_interval_ms=before.toss_interval_ms) != before:
            self._begin_match()
        else:
            self.options = wanted._replace(length=before.length, heads_percent=before.heads_percent)
        return self._enter(self.phase)

    def add(self, side: str) -> bool:
        seat = self.position().chooser
        if seat is None or self.phase is not Phase.CHOOSING or side not in (HEADS, TAILS):
            return False
        return self._choose(seat, self.patterns[seat] + side)

    def turn_over(self, place: int) -> bool:
        """Change one coin of the pattern that was last added to."""
        seat = self.position().last_to_choose
        if seat is None or not 0 <= place < len(pattern := self.patterns[seat]):
            return False
        return self._choose(seat, pattern[:place] + SIDES.replace(pattern[place], "") + pattern[place + 1 :])

    def take_back(self) -> bool:
        seat = self.position().last_to_choose
        return seat is not None and self._choose(seat, self.patterns[seat][:-1])

    def run(self) -> bool:
        """Toss now, and go on tossing by the timer."""
        return self.phase in (Phase.READY, Phase.PAUSED) and self._toss(Phase.TOSSING)

    def pause(self) -> bool:
        return self.phase is Phase.TOSSING and self._enter(Phase.PAUSED)

    def step(self) -> bool:
        return self._toss(Phase.PAUSED)

    def skip(self) -> bool:
        return self._toss(Phase.OVER)

    def next_game(self) -> bool:
        if self.phase is not Phase.OVER or self.match.result is not None:
            return False
        self._begin_game()
        return self._save_and_signal()

    def leave(self) -> None:
        self.pause()

    def _choose(self, seat: int, pattern: str) -> bool:
        odds, rival = self.position().odds, self.patterns[1 - seat]
        complete = len(pattern) == odds.length
        if self.opener == 0 and not self.two_players:
            rival = odds.best_reply(pattern) if complete else ""
        ready = complete and len(rival) == odds.length
        self.refusal = (Taken(pattern) if pattern == rival else too_long(odds, pattern, rival)) if ready else None
        if self.refusal:
            self.changed.emit()
            return False
        self.patterns = (rival, pattern) if seat else (pattern, rival)
        return self._enter(Phase.READY if ready else Phase.CHOOSING)

    def _toss(self, then: Phase) -> bool:
        """Toss once and enter the phase `then`. If that is OVER, toss until a pattern comes up."""
        if self.phase in (Phase.CHOOSING, Phase.OVER):
            return False
        before, length, p_heads = self.position(), self.options.length, self.options.p_heads
        latest, landed = self.tosses[-length:], list[str]()
        while not landed or (then is Phase.OVER and latest not in self.patterns):
            landed.append(toss(self._coin, p_heads))
            latest = (latest + landed[-1])[-length:]
        self.tosses, self.refusal = self.tosses + "".join(landed), None
        self._set_phase(then)
        if latest in self.patterns:
            self._end_game(Outcome.WIN if latest == self.patterns[0] else Outcome.LOSS)
        setup = {"sequences": self.patterns, "heads_percent": self.options.heads_percent, "opener": self.opener}
        return self._finish_step(before, Played("".join(landed), setup=setup))

    def _end_game(self, outcome: Outcome) -> None:
        self._game = self._game.after(outcome)
        self._score(outcome)
        self.games_at_chance[self.position().chance_after(tosses=0)] += 1
        self._set_phase(Phase.OVER)

    def _stop(self, seat: int) -> None:
        if self.game_at_stake:
            self._end_game(Outcome.WIN if seat else Outcome.LOSS)
        self._set_phase(Phase.OVER)

    def _begin_match(self) -> None:
        self.options, self.games_at_chance = self.wanted, Counter()
        self._begin_game()

    def _begin_game(self) -> None:
        self._journal.next_game()
        fresh = self.context.randomness.fresh
        self._coin = fresh("penney/coin")
        drawn = fresh("penney/opener").randrange(2)
        computer = fresh("penney/computer")
        chosen = 0 if self.opponent_key == HUSTLER else self.options.opener
        self.opener = drawn if chosen is None else chosen
        computer_opens = self.opener == 1 and not self.two_players
        opening = computer.choice(all_sequences(self.options.length)) if computer_opens else ""
        self.patterns, self.tosses, self.refusal, self._game = ("", opening), "", None, Match(1)
        self._set_phase(Phase.CHOOSING)

    def _game_standing(self) -> Match:
        return self._game

    def _state(self) -> State:
        return {
            **super()._state(),
            "options": self.options._asdict(),
            "wanted": self.wanted._asdict(),
            "games_at_chance": {str(chance): games for chance, games in self.games_at_chance.items()},
            "outcomes": [outcome.value for outcome in self.outcomes][-_OUTCOMES_SAVED:],
            "opener": self.opener,
            "sequences": self.patterns,
        }

    def _restore_preferences(self, state: State) -> None:
        super()._restore_preferences(state)
        self.wanted = _options_from(state.get("wanted") or state["options"])

    def _restore_unstarted(self, state: State) -> bool:
        if _options_from(state["options"]) != self.wanted:
            return False
        self._begin_match()
        self._restore_game(state, "")
        return True

    def _restore_match(self, state: State, saved: SavedTab) -> None:
        kept = _options_from(state["options"])
        self.options = self.wanted._replace(length=kept.length, heads_percent=kept.heads_percent)
        self.games_at_chance = Counter({Fraction(each): int(games) for each, games in state["games_at_chance"].items()})
        self.outcomes.clear()
        self.outcomes.extend(map(Outcome, state.get("outcomes", ())))
        tosses = "".join(each.move for each in saved.rounds)
        if self.match.result is not None:
            self._restore_game(state, tosses if tosses.endswith(tuple(state["sequences"])) else "")
            self._set_phase(Phase.OVER)
        elif tosses and tosses.endswith(tuple(state["sequences"])):
            self._begin_game()
        else:
            self._coin, self._game = self.context.randomness.fresh("penney/coin"), Match(1)
            self._restore_game(state, tosses)

    def _restore_game(self, state: State, tosses: str) -> None:
        first, second = state["sequences"]
        ready = len(first) == len(second) == self.options.length
        playable = first != second if ready else not tosses and max(len(first), len(second)) <= self.options.length
        if not playable or set(first + second + tosses) - set(SIDES):
            raise ValueError("not a game that the rules allow")
        self.opener, self.patterns, self.tosses, self.refusal = int(state["opener"] == 1), (first, second), tosses, None
        self._set_phase(Phase.PAUSED if tosses else Phase.READY if ready else Phase.CHOOSING)

    def _enter(self, phase: Phase) -> bool:
        self._set_phase(phase)
        return self._save_and_signal()

    def _set_phase(self, phase: Phase) -> None:
        """The one place that starts and stops the timer, so that it runs only while tossing."""
        self.phase = phase
        if self.timer.interval() != self.options.toss_interval_ms:
            self.timer.setInterval(self.options.toss_interval_ms)
        if phase is not Phase.TOSSING:
            self.timer.stop()
        elif not self.timer.isActive():
            self.timer.start()
