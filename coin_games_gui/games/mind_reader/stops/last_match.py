"""For the end of the Path: a match against the reader that the player built, which has studied their past choices."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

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
    lean_of,
    next_box,
)
from coin_games_gui.games.mind_reader.stops.reader_picture import box_name, clue_name
from coin_games_gui.games.mind_reader.stops.reader_table import choosing_in, reader_table
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.coin import HEADS
from coin_games_gui.rules.duel import MATCH_POINTS, MIND_READER, Round
from coin_games_gui.saving.path_records import LessonRecord, answer_name
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Slide, side_choices
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.words import coin_letters, tr

READER = Character("reader", lambda: tr("Your reader"), lambda: "")
_MOST_STUDIED, _ENOUGH_STUDIED, _SHORT_MATCH = 150, 30, 10


class Study(NamedTuple):
    """The clues that the reader was `built` with, the tosses `made_up` in the lesson, and the latest `matches`."""

    built: list[Clue]
    made_up: str
    matches: list[Choosing]

    @property
    def plain_clues(self) -> list[Clue]:
        """Those that can also sort the made-up tosses, which nobody won."""
        return [each for each in self.built if each is not Clue.WHO_WON] or [Clue.RUN]

    def rounds(self, clues: Sequence[Clue]) -> list[tuple[Box, str]]:
        made_up = "" if Clue.WHO_WON in clues else self.made_up
        past = Choosing(made_up, " " * len(made_up)), *self.matches
        return [each for played in past for each in filed(clues, played)][-_MOST_STUDIED:]

    def best_box(self, played: Choosing) -> tuple[list[Clue], str]:
        """The clues that say most about the next choice of this match, and what is in their box."""
        looks = [
            (clues, boxes_of([*self.rounds(clues), *filed(clues, played)]).get(next_box(clues, played), ""))
            for clues in (self.plain_clues, self.built or self.plain_clues)
        ]
        return max(looks, key=lambda look: lean_of(look[1].count(HEADS), len(look[1])) if look[1] else 0)


def study_of(context: PlayContext) -> Study:
    answer = context.read_progress(LessonRecord(answer_name(f"{MIND_READER.key}/{STOP.key}")))
    return Study(
        clues_after(str(answer.notes.get("moves", ""))),
        str(context.read_progress(LessonRecord(MIND_READER.key)).notes.get("mine", "")),
        [choosing_in(rounds) for rounds in latest_matches(MIND_READER, context).values()],
    )


def _comment(study: Study, rounds: Sequence[Round]) -> str:
    """Why it guessed as it did in the last of these rounds."""
    before, last = choosing_in(rounds[:-1]), rounds[-1]
    clues, choices = study.best_box(before)
    if not guess_from(choices):
        return tr("My boxes gave me no lead there, so I tossed a coin.")
    reason = tr(
        "I looked in the box for {clues}, where {side} was leading by {more} to {fewer}.",
        clues=" + ".join(
            tr("“{clue}: {value}”", clue=clue_name(clue), value=box_name((value,)))
            for clue, value in zip(clues, next_box(clues, before), strict=True)
        ),
        more=choices.count(last.reply),
        fewer=len(choices) - choices.count(last.reply),
        side=coin_letters(last.reply),
    )
    return " ".join((tr("Caught!") if last.move == last.reply else tr("Missed!"), reason))


def last_match(study: Study, notes: Notes) -> Slide:
    """It notes the player's `moves` and the reader's `guesses`."""
    studied = len(study.rounds(study.plain_clues))
    goal = _SHORT_MATCH if studied >= _ENOUGH_STUDIED else MATCH_POINTS

    def guess_after(played: Choosing) -> str:
        return guess_from(study.best_box(played)[1])

    table = notes.table_from(lambda: reader_table(guess_after, goal, notes.chance("match"), notes.get("moves", "")))

    def choose(side: str) -> None:
        # The stage is a moment behind the model, so a quick key can come after the match is over.
        if table.model.match.result is None:
            table.model.choose(side)
            played = choosing_in(table.model.position().rounds)
            notes.set(moves=played.choices, guesses=played.guesses)

    wins, losses, _ = table.position.match.points
    if goal in (wins, losses):
        says = (
            tr(
                "{wins} to {losses}: you got away! But a short match proves little, so look inside me.",
                wins=wins,
                losses=losses,
            )
            if wins == goal
            else tr(
                "{losses} to {wins}: I got you! But a short match proves little, so look inside me.",
                wins=wins,
                losses=losses,
            )
        )
        return Slide(says, table=table, host=READER, done=True)
    greeting = (
        tr("I am the reader that you built for Pip, and now I read you.")
        if study.built
        else tr("One mind is left to read.")
    )
    rule = (
        tr(
            "I have studied {count} of your old choices, and you score when I miss: first to {goal}!",
            count=studied,
            goal=goal,
        )
        if studied
        else tr("I learn as we play, and you score when I guess wrong: first to {goal}!", goal=goal)
    )
    says = _comment(study, table.position.rounds) if wins + losses else f"{greeting} {rule}"
    return Slide(says, choices=side_choices(lambda side: partial(choose, side), None), table=table, host=READER)
