"""The boss: a live match against Classic, who looks further back at each level. He never tosses a coin here."""

from functools import partial
from random import Random

from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.stops.reader import Choosing, followers_of, guess_from
from coin_games_gui.games.mind_reader.stops.reader_table import reader_table
from coin_games_gui.rules.coin import HEADS, SIDES, TAILS
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.slide import Retry, Slide, side_choices
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import coin_letters, tr

CATCHES = 3
# For each level: how many choices he looks back, and the points that beat him.
_LEVELS = ((1, 15), (2, 15), (4, 20))


def _rule(number: int, in_doubt: str) -> str:
    return (
        tr("My book is shut: I count what follows your last choice, and in doubt I guess {side}.", side=in_doubt),
        tr("Now I count what follows your last two choices, and in doubt I guess {side}.", side=in_doubt),
        tr("My full strength: I count what follows your last four, and in doubt I guess {side}.", side=in_doubt),
    )[number]


def _catch(choices: str, length: int) -> str:
    """Why he guessed the last of these choices."""
    before, side = choices[:-1], choices[-1]
    followers, facts = (
        followers_of(before[-length:], before),
        {"pattern": coin_letters(before[-length:]), "side": coin_letters(side)},
    )
    if not guess_from(followers):
        return tr("Caught: I was in doubt, so I guessed {side}.", **facts)
    heads, tails = followers.count(HEADS), followers.count(TAILS)
    return tr(
        "Caught: after {pattern}, {side} was leading by {more} to {fewer}.",
        more=max(heads, tails),
        fewer=min(heads, tails),
        **facts,
    )


def duel(solving: Solving) -> Slide:
    (length, goal), in_doubt = _LEVELS[solving.number], Random(solving.seed).choice(SIDES)

    def guess_after(played: Choosing) -> str:
        return guess_from(followers_of(played.choices[-length:], played.choices)) or in_doubt

    table = solving.notes.table_from(lambda: reader_table(guess_after, None, Random(solving.seed), solving.moves))

    def choose(side: str) -> None:
        # The stage is a moment behind the model, so a quick key can come after the match is over.
        if table.model.match.points.wins < goal and table.model.match.points.losses < CATCHES:
            solving.move(side)()
            table.model.choose(side)

    rounds, (wins, losses, _) = table.position.rounds, table.position.match.points
    if wins == goal:
        return Slide(
            tr("{wins} to {losses}! I have checked it twice, and you won.", wins=wins, losses=losses),
            table=table,
            cue=Cue.WIN,
            done=True,
        )
    news = _rule(solving.number, coin_letters(in_doubt))
    if rounds and rounds[-1].outcome is Outcome.LOSS:
        news = _catch("".join(each.move for each in rounds), length)
    if losses == CATCHES:
        return Slide(" ".join((news, tr("That is my third point, and the match."))), table=table, retry=Retry.SAME)
    aim = tr("Score {goal} before I score {catches}.", goal=goal, catches=CATCHES)
    return Slide(f"{news} {aim}", choices=side_choices(lambda side: partial(choose, side), None), table=table)


STOP = Stop(
    "closed-book",
    lambda: tr("The closed book"),
    lambda: tr("Once you know a mind reader’s rule, you can work out its next guess."),
    CLASSIC,
    duel,
    undoable=False,
    concedes=lambda: tr("You kept my book better than I did, and all in your head. I close it, and I resign."),
)
