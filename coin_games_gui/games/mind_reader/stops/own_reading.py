"""For the end of the Path: the reader that the player built, turned on the player's own past choices."""

from functools import partial

from coin_games_gui.games.duel.tell.upkeep import latest_matches
from coin_games_gui.games.mind_reader.lesson.pictures import TOSSES, making_up
from coin_games_gui.games.mind_reader.stops.build_reader import STOP, TRY_OUT
from coin_games_gui.games.mind_reader.stops.reader import Box, Choosing, Clue, clues_after, filed, guess_from
from coin_games_gui.games.mind_reader.stops.reader_picture import ReaderScore, reader_picture
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules import binomial
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.tells import FALSE_ALARM_RATE
from coin_games_gui.saving.path_records import LessonRecord, levels_of
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, Step, reaction, side_choices
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import percent, tr

_MOST_ROUNDS, _READING_MS = 150, 2400


def _built_clues(context: PlayContext) -> list[Clue]:
    """Those of the last reader that was tried out, if any."""
    saved = context.read_progress(LessonRecord(levels_of(f"{MIND_READER.key}/{STOP.key}")))
    notes = Notes(saved.seed, dict(saved.notes))
    tried = [str(Solving(notes, number).moves) for number in range(min(saved.step + 1, sum(STOP.levels)))]
    return next((clues_after(moves) for moves in reversed(tried) if moves.endswith(TRY_OUT)), [])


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


def _read(built: list[Clue], past: list[Choosing], notes: Notes) -> Slide:
    typed, clues = notes.get("typed", ""), built or [Clue.RUN]
    if sum(len(each.choices) for each in past) < TOSSES and len(typed) < TOSSES:
        says = tr("One mind is left to read: yours. Make up 50 tosses for me, as random as you can.")
        return Slide(says, making_up(typed), side_choices(partial(notes.adder, "typed")))
    rounds = [each for played in (*past, Choosing(typed, " " * len(typed))) for each in filed(clues, played)][
        -_MOST_ROUNDS:
    ]
    if "read" not in notes:
        says = (
            tr(
                "Here is the reader that you built for Pip, and I have {count} choices of your own. "
                "Dare you turn it on yourself?",
                count=len(rounds),
            )
            if built
            else tr(
                "Here is a reader that counts your runs, and I have {count} choices of your own. "
                "Dare you turn it on yourself?",
                count=len(rounds),
            )
        )
        empty = reader_picture(
            clues,
            [(box, "") for box, _ in rounds],
            [ReaderScore(tr("The flag marks what a coin would allow"), None, 0.5)],
            False,
            False,
        )
        return Slide(says, empty, [Choice(tr("Read me"), ENTER, notes.setter(read=True), cue=Cue.WHIRR)])
    results = _guessed(rounds)
    right, share = sum(results), sum(results) / max(1, len(results))
    if is_read := binomial.at_least(right, len(results), 0.5) <= FALSE_ALARM_RATE:
        says = tr(
            "It guessed {share} of your choices before it saw them, too many for luck. "
            "You have a habit, just like Pip.",
            share=percent(share),
        )
    elif share > 0.5:
        says = tr(
            "It guessed {share} of your choices before it saw them. That may be a habit, but luck could do as much.",
            share=percent(share),
        )
    else:
        says = tr("It did no better than a coin would. If you have a habit, these clues do not catch it.")
    score = ReaderScore(tr("Right in {right} of its {count} guesses", right=right, count=len(results)), share, 0.5)
    return Slide(
        says,
        reader_picture(clues, rounds, [score], False, True),
        suspense_ms=_READING_MS,
        done=True,
        **reaction(not is_read),
    )


def own_reading(context: PlayContext) -> Step:
    return partial(_read, _built_clues(context), _past_choices(context))
