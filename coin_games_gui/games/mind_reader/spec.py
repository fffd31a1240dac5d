"""Mind Reader: the computer guesses whether you will choose heads or tails."""

from dataclasses import replace

from coin_games_gui.games.duel.insights import confidence
from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.duel.spec import duel_spec
from coin_games_gui.games.mind_reader.cast import CLASSIC, SHANNON
from coin_games_gui.games.mind_reader.insights import relays, tally
from coin_games_gui.games.mind_reader.lesson.steps import LESSON
from coin_games_gui.games.mind_reader.scene import MindReaderScene
from coin_games_gui.games.mind_reader.stops import STOPS
from coin_games_gui.games.mind_reader.stops.last_match import READER
from coin_games_gui.games.mind_reader.stops.own_reading import own_reading
from coin_games_gui.match.invitation import Invitation
from coin_games_gui.match.places import Place
from coin_games_gui.match.spec import Rule
from coin_games_gui.opponents import OPPONENTS
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.coin import HEADS, SIDES, TAILS
from coin_games_gui.rules.duel import MATCH_POINTS, MIND_READER
from coin_games_gui.slides.taught_game import Giveaway, LastWords
from coin_games_gui.ui.drawing.art import COIN_ART
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.words import coin_letters, side_name, tr


def _rules() -> list[Rule]:
    return [
        Rule([CLASSIC.face(Mood.WAITING)], tr("Your opponent guesses your next choice, and seals its guess.")),
        Rule(["heads", "tails"], tr("You choose heads or tails. Try to be as random as a coin.")),
        Rule(["heads", "heads"], tr("A right guess is its point. A wrong guess is yours.")),
    ]


def _challenge(context: PlayContext) -> Invitation:
    record = context.store.read(lambda history: history.won_and_lost(context.player, MIND_READER.key, "oracle"))
    dare = tr("Can you beat the Oracle again?") if record and record.won else tr("Can you beat the Oracle?")
    words = tr("Beyond the Path"), dare, tr("It is watching for your tell."), tr("Face it")
    return Invitation(ORACLE.face(Mood.WAITING), *words, Destination(Place.GAME, MIND_READER.key, "oracle"))


KIT = DuelKit(
    MIND_READER,
    OPPONENTS[MIND_READER.key],
    names=lambda: {side: side_name(side) for side in SIDES},
    keys=lambda: {side: coin_letters(side) for side in SIDES},
    art=COIN_ART,
    insights={"classic": tally, "shannon": relays, "oracle": confidence},
)
_GAME = duel_spec(
    KIT,
    MindReaderScene,
    title=lambda: tr("Mind Reader"),
    cast={"classic": CLASSIC, "shannon": SHANNON, "oracle": ORACLE},
    goals=(10, MATCH_POINTS, 50, None),
    default_goal=MATCH_POINTS,
    rules=_rules,
    keys=lambda: tr(
        "Keys: {heads} for heads, {tails} for tails.", heads=coin_letters(HEADS), tails=coin_letters(TAILS)
    ),
)
_GIVEAWAY = Giveaway(
    ["heads", "tails"] * 2,
    ["heads"],
    lambda: tr("This player chose heads, tails, heads, tails: what do you guess next?"),
    lambda: {side_name(side): coin_letters(side) for side in SIDES},
    0,
    lambda: tr("They have switched sides every time."),
)
SPEC = replace(
    _GAME,
    lesson=LESSON,
    stops=STOPS,
    challenge=_challenge,
    giveaway=_GIVEAWAY,
    last_words=LastWords(ORACLE, READER, own_reading),
)
