"""For the end of the Path: the reader that the player built, turned on the player's own past choices."""

from functools import partial
from itertools import pairwise

from coin_games_gui.games.duel.tell.upkeep import latest_matches
from coin_games_gui.games.mind_reader.lesson.pictures import TOSSES, making_up
from coin_games_gui.games.mind_reader.stops.build_reader import STOP
from coin_games_gui.games.mind_reader.stops.reader import (
    WARM_UP,
    Box,
    Choosing,
    Clue,
    boxes_of,
    clues_after,
    filed,
    guess_from,
)
from coin_games_gui.games.mind_reader.stops.reader_picture import ReaderScore, ReaderView
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules import binomial
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.tells import FALSE_ALARM_RATE
from coin_games_gui.saving.path_records import LessonRecord, answer_name
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, Step, reaction, side_choices
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import coin_letters, percent, tr

_MOST_ROUNDS, _READING_MS = 150, 2400


def _built_clues(context: PlayContext) -> list[Clue]:
    saved = context.read_progress(LessonRecord(answer_name(f"{MIND_READER.key}/{STOP.key}")))
    return clues_after(str(saved.notes.get("moves", "")))


def _past_choices(context: PlayContext) -> list[Choosing]:
    """The tosses that were made up in the lesson, and then the latest matches."""
    made_up = str(context.read_progress(LessonRecord(MIND_READER.key)).notes.get("mine", ""))
    matches = latest_matches(MIND_READER, context).values()
    played = [
        Choosing("".join(each.move for each in rounds), "".join(each.reply for each in rounds)) for rounds in matches
    ]
    return [Choosing(made_up, " " * len(made_up)), *played]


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
            "You have a habit, just like Pip, and this little table found it. "
            "In the gold box you chose {side} {times} times out of {cases}.",
            side=coin_letters(side),
            times=boxes[box].count(side),
            cases=len(boxes[box]),
        )
        return says, box, False
    switched = [first != second for each in past for first, second in pairwise(each.choices)]
    if binomial.at_least(sum(switched), len(switched), 0.5) <= FALSE_ALARM_RATE:
        says = tr(
            "You slipped past the reader, but not past me. "
            "You switched sides {times} times out of {cases}, and a coin seldom switches so often.",
            times=sum(switched),
            cases=len(switched),
        )
        return says, None, False
    says = tr("You win: it fell short of the flag, so it did nothing that luck could not. You have kept your secret.")
    return says, None, True


def _read(built: list[Clue], past: list[Choosing], notes: Notes) -> Slide:
    typed = notes.get("typed", "")
    if sum(len(each.choices[WARM_UP:]) for each in past) < TOSSES - WARM_UP and len(typed) < TOSSES:
        says = tr("One mind is left to read: yours. Make up 50 tosses for me, as random as you can.")
        return Slide(says, making_up(typed), side_choices(partial(notes.adder, "typed")))
    past = [each for each in (*past, Choosing(typed, " " * len(typed))) if each.choices]
    has_results = any(each.guesses.strip() for each in past)
    clues = [each for each in built if has_results or each is not Clue.WHO_WON] or [Clue.RUN]
    rounds = [each for played in past for each in filed(clues, played)][-_MOST_ROUNDS:]
    results = _guessed(rounds)
    share, limit = sum(results) / max(1, len(results)), _luck_limit(len(results))
    if "read" not in notes:
        says = (
            tr("I have kept your own choices, and the reader that you built for Pip. Dare you turn it on yourself?")
            if built
            else tr("I have kept your own choices, and I have a reader like Pip’s. Dare you turn it on yourself?")
        )
        note = tr("Nobody won these tosses, so it will go by its other clues") if set(built) - set(clues) else ""
        score = ReaderScore(note or tr("To beat luck, it must guess {limit}", limit=percent(limit)), None, limit)
        empty = ReaderView(past[-1], clues, [(box, "") for box, _ in rounds], [score], fills=False).picture()
        return Slide(says, empty, [Choice(tr("Read me"), ENTER, notes.setter(read=True), cue=Cue.WHIRR)])
    says, lit, is_unread = _verdict(share, limit, boxes_of(rounds), past)
    score = ReaderScore(
        tr("It guessed {share}, and needed {limit} to beat luck", share=percent(share), limit=percent(limit)),
        share,
        limit,
    )
    picture = ReaderView(past[-1], clues, rounds, [score], fills=True, lit=lit).picture()
    return Slide(says, picture, suspense_ms=_READING_MS, done=True, **reaction(is_unread))


def own_reading(context: PlayContext) -> Step:
    return partial(_read, _built_clues(context), _past_choices(context))
