"""For the end of the Path: the reader that the player built studies their past choices, plays them, and is opened."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.games.duel.tell.upkeep import latest_matches
from coin_games_gui.games.mind_reader.stops.build_reader import STOP
from coin_games_gui.games.mind_reader.stops.reader import (
    Box,
    Choosing,
    Clue,
    boxes_of,
    clues_after,
    filed,
    guess_from,
    next_box,
)
from coin_games_gui.games.mind_reader.stops.reader_picture import ReaderScore, ReaderView
from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.game import Offer
from coin_games_gui.rules import binomial
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.duel import MATCH_POINTS, MIND_READER, Round
from coin_games_gui.rules.tells import FALSE_ALARM_RATE
from coin_games_gui.saving.path_records import LessonRecord, answer_name
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Slide, Step, reaction, side_choices
from coin_games_gui.slides.table import LessonTable
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.words import coin_letters, percent, tr

_READER = Character("reader", lambda: tr("Your reader"), lambda: "")
_ENOUGH_STUDIED, _MOST_STUDIED, _SHORT_MATCH, _READING_MS = 30, 150, 10, 2400


class _Study(NamedTuple):
    """The `clues` that the reader goes by, out of those that it was `built` with, and the `rounds` that it filed."""

    built: list[Clue]
    clues: list[Clue]
    past: list[Choosing]
    rounds: list[tuple[Box, str]]


def _choosing(rounds: Sequence[Round]) -> Choosing:
    return Choosing("".join(each.move for each in rounds), "".join(each.reply for each in rounds))


def _study(context: PlayContext) -> _Study:
    saved = context.read_progress(LessonRecord(answer_name(f"{MIND_READER.key}/{STOP.key}")))
    clues = built = clues_after(str(saved.notes.get("moves", "")))
    past = [_choosing(rounds) for rounds in latest_matches(MIND_READER, context).values()]
    made_up = str(context.read_progress(LessonRecord(MIND_READER.key)).notes.get("mine", ""))
    # The lesson's tosses were neither won nor lost. Either they or that clue must go, and more choices are worth more.
    if len(made_up) > sum(len(each.choices) for each in past):
        clues = [each for each in built if each is not Clue.WHO_WON]
    if Clue.WHO_WON not in clues:
        past.insert(0, Choosing(made_up, " " * len(made_up)))
    clues = clues or [Clue.RUN]
    return _Study(built, clues, past, [each for played in past for each in filed(clues, played)][-_MOST_STUDIED:])


def _opponent(study: _Study) -> type[Opponent]:
    class BuiltReader(Opponent):
        played = Choosing("", "")

        def _decide(self) -> Plan:
            boxes = boxes_of([*study.rounds, *filed(study.clues, self.played)])
            guess = guess_from(boxes.get(next_box(study.clues, self.played), ""))
            reason = Reason(Kind.NOTHING_CLEAR)
            return self._expect(guess, reason) if guess else self._guess(reason)

        def _learn(self, seen: Round, own: str) -> None:
            self.played = Choosing(self.played.choices + seen.move, self.played.guesses + seen.reply)

        def _start_match(self) -> None:
            self.played = Choosing("", "")

    return BuiltReader


def _duel(study: _Study, notes: Notes) -> Slide:
    goal = _SHORT_MATCH if len(study.rounds) >= _ENOUGH_STUDIED else MATCH_POINTS
    offer = Offer(MIND_READER.key, (_READER.art,), (goal,), goal)
    build_model = partial(DuelModel, MIND_READER, {_READER.art: _opponent(study)}, offer)
    table = notes.table_from(
        lambda: LessonTable(
            notes.chance("duel"), build_model, lambda model: [model.choose(move) for move in notes.get("moves", "")]
        )
    )

    def choose(side: str) -> None:
        # The stage is a moment behind the model, so a quick key can come after the match is over.
        if table.model.match.result is None:
            table.model.choose(side)
            played = _choosing(table.model.position().rounds)
            notes.set(moves=played.choices, guesses=played.guesses)

    wins, losses, _ = table.position.match.points
    if goal in (wins, losses):
        says = (
            tr("{wins} to {losses}: you got away! Was it skill, or luck?", wins=wins, losses=losses)
            if wins == goal
            else tr("{losses} to {wins}: I got you! Did I read you, or was I lucky?", wins=wins, losses=losses)
        )
        return Slide(says, table=table, host=_READER, done=True)
    greeting = tr("You built me to read Pip, but now I read you.") if study.built else tr("One mind is left to read.")
    news = (
        tr("I have studied your old heads and tails: first to {goal}!", goal=goal)
        if study.rounds
        else tr("I learn as we play: first to {goal}!", goal=goal)
    )
    choices = side_choices(lambda side: partial(choose, side), None)
    return Slide(f"{greeting} {news}", choices=choices, table=table, host=_READER)


def _guessed(rounds: list[tuple[Box, str]]) -> list[bool]:
    """Each guess is made from earlier rounds only. Where a box leans neither way, none is made."""
    boxes: dict[Box, str] = {}
    results = []
    for box, choice in rounds:
        if guess := guess_from(boxes.get(box, "")):
            results.append(guess == choice)
        boxes[box] = boxes.get(box, "") + choice
    return results


def _luck_limit(guesses: int) -> float:
    """The share of right guesses that luck seldom reaches. With very few guesses, that is more than all."""
    rare = (right for right in range(guesses + 1) if binomial.at_least(right, guesses, 0.5) <= FALSE_ALARM_RATE / 2)
    return next((right / guesses for right in rare), 1.01)


def _verdict(share: float, limit: float, boxes: dict[Box, str], past: list[Choosing]) -> tuple[str, Box | None, bool]:
    """The Oracle's words, the box that they point at, if any, and whether the player went unread."""
    chances = {box: 2 * binomial.at_least(max(map(each.count, SIDES)), len(each), 0.5) for box, each in boxes.items()}
    box = min(chances, key=chances.__getitem__)
    side = max(SIDES, key=boxes[box].count)
    # Luck has many boxes in which to make a lean, so that chance is multiplied by their number.
    if chances[box] * len(boxes) <= FALSE_ALARM_RATE or share >= limit:
        says = tr(
            "You have a habit, just like Pip, and your reader found it. "
            "In the gold box, {times} of your {cases} next choices were {side}.",
            side=coin_letters(side),
            times=boxes[box].count(side),
            cases=len(boxes[box]),
        )
        return says, box, False
    switched = [first != second for each in past for first, second in pairwise(each.choices)]
    if binomial.at_least(sum(switched), len(switched), 0.5) <= FALSE_ALARM_RATE:
        says = tr(
            "Your reader’s boxes show nothing sure, but I see more. "
            "You switched sides {times} times out of {cases}, and a coin seldom switches so often.",
            times=sum(switched),
            cases=len(switched),
        )
        return says, None, False
    says = tr(
        "With old and new choices in them, your reader’s boxes are as mixed as a coin’s could be. "
        "You have kept your secret!"
    )
    return says, None, True


def _look_inside(study: _Study, notes: Notes) -> Slide:
    played = Choosing(notes["moves"], notes["guesses"])
    rounds = [*study.rounds, *filed(study.clues, played)]
    results = _guessed(rounds)
    share, limit = sum(results) / max(1, len(results)), _luck_limit(len(results))
    says, lit, is_unread = _verdict(share, limit, boxes_of(rounds), [*study.past, played])
    words = tr(
        "Right guesses: {share}. Luck seldom gets to {limit}", share=percent(share), limit=percent(min(1, limit))
    )
    is_cut = bool(set(study.built) - set(study.clues))
    note = tr("Your clue about winning is off, since nobody won the tosses from your lesson.") if is_cut else ""
    scores = [ReaderScore(words, share, limit)]
    picture = ReaderView(played, study.clues, rounds, scores, fills=True, lit=lit, note=note).picture()
    return Slide(says, picture, suspense_ms=_READING_MS, done=True, **reaction(is_unread))


def own_reading(context: PlayContext) -> list[Step]:
    study = _study(context)
    return [partial(_duel, study), partial(_look_inside, study)]
