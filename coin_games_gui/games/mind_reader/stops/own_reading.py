"""For the end of the Path: the reader that the player built studies their past choices, plays them, and is opened."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.games.duel.tell.upkeep import latest_matches
from coin_games_gui.games.mind_reader.stops.build_reader import STOP
from coin_games_gui.games.mind_reader.stops.reader import (
    Box,
    Choosing,
    Clue,
    boxes_of,
    chance_of_leans,
    clues_after,
    filed,
    guess_from,
    lean_of,
    next_box,
    right_in_100,
)
from coin_games_gui.games.mind_reader.stops.reader_picture import ReaderScore, ReaderView
from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.game import Offer
from coin_games_gui.rules.coin import HEADS, SIDES
from coin_games_gui.rules.duel import MATCH_POINTS, MIND_READER, Round
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.rules.tells import FALSE_ALARM_RATE
from coin_games_gui.saving.path_records import LessonRecord, answer_name
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, Step, reaction, side_choices
from coin_games_gui.slides.table import LessonTable
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Character, Mood
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import coin_letters, percent, tr

READER = Character("reader", lambda: tr("Your reader"), lambda: "")
_ENOUGH_STUDIED, _MOST_STUDIED, _FRESH_TOSSES = 30, 150, 2000
_SHORT_MATCH, _READING_MS = 10, 2000


class _Study(NamedTuple):
    """The `clues` that the reader goes by, out of those that it was `built` with, and the `rounds` that it filed."""

    built: list[Clue]
    clues: list[Clue]
    rounds: list[tuple[Box, str]]

    def followers(self, played: Choosing) -> str:
        """What is in the box that the next choice of this match will go in."""
        return boxes_of([*self.rounds, *filed(self.clues, played)]).get(next_box(self.clues, played), "")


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
    return _Study(built, clues, [each for played in past for each in filed(clues, played)][-_MOST_STUDIED:])


def _opponent(study: _Study) -> type[Opponent]:
    class BuiltReader(Opponent):
        played = Choosing("", "")

        def _decide(self) -> Plan:
            guess, reason = guess_from(study.followers(self.played)), Reason(Kind.NOTHING_CLEAR)
            return self._expect(guess, reason) if guess else self._guess(reason)

        def _learn(self, seen: Round, own: str) -> None:
            self.played = Choosing(self.played.choices + seen.move, self.played.guesses + seen.reply)

        def _start_match(self) -> None:
            self.played = Choosing("", "")

    return BuiltReader


def _comment(study: _Study, rounds: Sequence[Round]) -> str:
    """Why it guessed as it did in the last of these rounds."""
    followers, last = study.followers(_choosing(rounds[:-1])), rounds[-1]
    if not guess_from(followers):
        return tr("My boxes gave me no lead there, so I tossed a coin.")
    facts = {"side": coin_letters(last.reply), "times": followers.count(last.reply), "cases": len(followers)}
    if last.move == last.reply:
        return tr("Caught! At moments like that, {times} of your {cases} choices had been {side}.", **facts)
    return tr("You surprised me! At moments like that, {times} of your {cases} choices had been {side}.", **facts)


def _duel(study: _Study, notes: Notes) -> Slide:
    goal = _SHORT_MATCH if len(study.rounds) >= _ENOUGH_STUDIED else MATCH_POINTS
    offer = Offer(MIND_READER.key, (READER.art,), (goal,), goal)
    build_model = partial(DuelModel, MIND_READER, {READER.art: _opponent(study)}, offer)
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
            tr(
                "{wins} to {losses}: you got away! Look inside me, and see what I had to go on.",
                wins=wins,
                losses=losses,
            )
            if wins == goal
            else tr(
                "{losses} to {wins}: I got you! Look inside me, and see what I had to go on.", wins=wins, losses=losses
            )
        )
        return Slide(says, table=table, host=READER, done=True)
    greeting = tr("You built me to read Pip, but now I read you.") if study.built else tr("One mind is left to read.")
    rule = (
        tr("I have studied your old choices, and you score when I guess wrong: first to {goal}!", goal=goal)
        if study.rounds
        else tr("I learn as we play, and you score when I guess wrong: first to {goal}!", goal=goal)
    )
    says = _comment(study, table.position.rounds) if wins + losses else f"{greeting} {rule}"
    return Slide(says, choices=side_choices(lambda side: partial(choose, side), None), table=table, host=READER)


def _own_table(study: _Study, played: Choosing, score: ReaderScore, notes: Notes) -> Slide:
    # A new habit can cancel an old one, so the match is also searched by itself.
    match = list(filed(study.clues, played))
    searched = [[*study.rounds, *match], match] if study.rounds else [match]
    chances = [chance_of_leans(boxes_of(each).values(), notes.chance("luck")) * len(searched) for each in searched]
    telling = [each for each, chance in zip(searched, chances, strict=True) if chance <= FALSE_ALARM_RATE]
    is_habit, rounds = bool(telling), (telling or searched)[0]
    box, choices = max(boxes_of(rounds).items(), key=lambda each: lean_of(each[1].count(HEADS), len(each[1])))
    side = max(SIDES, key=choices.count)
    lean = tr(
        "My boxes hold what you chose next, and in the gold one {times} of {cases} choices are {side}.",
        side=coin_letters(side),
        times=choices.count(side),
        cases=len(choices),
    )
    verdict = (
        tr("Luck seldom leaves my boxes so one-sided: you have a habit, just like Pip!")
        if is_habit
        else tr("But luck can leave boxes like these, so I cannot prove a habit.")
    )
    note = tr("From this match alone.") if rounds is match else tr("From your old choices and this match.")
    if set(study.built) - set(study.clues):
        note = " ".join((note, tr("The clue about winning is off: your old tosses had no opponent.")))
    picture = ReaderView(played, study.clues, rounds, [score], fills=True, lit=box, note=note).picture()
    ask = Choice(tr("Now try to read a real coin"), ENTER, notes.setter(coin=True), cue=Cue.SHAKE)
    mood = Mood.SMUG if is_habit else Mood.WAITING
    return Slide(f"{lean} {verdict}", picture, [ask], mood, suspense_ms=_READING_MS, host=READER)


def _look_inside(study: _Study, notes: Notes) -> Slide:
    played = Choosing(notes["moves"], notes["guesses"])
    caught, rounds = sum(choice == guess for choice, guess in zip(*played, strict=True)), len(played.choices)
    you = ReaderScore(tr("Caught you: {caught} of {rounds}", caught=caught, rounds=rounds), caught / rounds)
    if "coin" not in notes:
        return _own_table(study, played, you, notes)
    rng = notes.chance("coin")
    seen, fresh = (Choosing(fair_tosses(rng, size), fair_tosses(rng, size)) for size in (_MOST_STUDIED, _FRESH_TOSSES))
    share = right_in_100(study.clues, seen, fresh) / 100
    coin = ReaderScore(tr("Caught the coin: {share}", share=percent(share)), share)
    says = tr(
        "I studied a coin, and then guessed {share} of its fresh tosses: blind guesses get half, too. "
        "A coin gives nothing away!",
        share=percent(share),
    )
    row = Choosing(seen.choices, " " * _MOST_STUDIED)
    picture = ReaderView(row, study.clues, list(filed(study.clues, seen)), [you, coin], fills=True).picture()
    return Slide(says, picture, suspense_ms=_READING_MS, done=True, host=READER, **reaction(True))


def own_reading(context: PlayContext) -> list[Step]:
    study = _study(context)
    return [partial(_duel, study), partial(_look_inside, study)]
