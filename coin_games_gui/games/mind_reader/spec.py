"""Mind Reader: the computer guesses whether you will choose heads or tails."""

from coin_games_gui.games.duel.insights import confidence
from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.duel.spec import duel_spec
from coin_games_gui.games.mind_reader.cast import CLASSIC, SHANNON
from coin_games_gui.games.mind_reader.insights import relays, tally
from coin_games_gui.games.mind_reader.scene import MindReaderScene
from coin_games_gui.match.spec import Lesson, Rule
from coin_games_gui.opponents import OPPONENTS
from coin_games_gui.rules.coin import HEADS, SIDES, TAILS
from coin_games_gui.rules.duel import MATCH_POINTS, MIND_READER
from coin_games_gui.ui.art import COIN_ART
from coin_games_gui.ui.characters import Mood
from coin_games_gui.ui.words import coin_letters, side_name, tr


def _rules() -> list[Rule]:
    return [
        Rule([CLASSIC.face(Mood.WAITING)], tr("Your opponent guesses your next choice, and seals its guess.")),
        Rule(["heads", "tails"], tr("You choose heads or tails. Try to be as random as a coin.")),
        Rule(["heads", "heads"], tr("A right guess is its point. A wrong guess is yours.")),
    ]


def _lesson() -> Lesson:
    from coin_games_gui.games.mind_reader.lesson.steps import LESSON

    return LESSON


KIT = DuelKit(
    MIND_READER,
    OPPONENTS[MIND_READER.key],
    names=lambda: {side: side_name(side) for side in SIDES},
    keys=lambda: {side: coin_letters(side) for side in SIDES},
    art=COIN_ART,
    scene=MindReaderScene,
    insights={"classic": tally, "shannon": relays, "oracle": confidence},
)
SPEC = duel_spec(
    KIT,
    title=lambda: tr("Mind Reader"),
    cast={"classic": CLASSIC, "shannon": SHANNON, "oracle": ORACLE},
    goals=(10, MATCH_POINTS, 50, None),
    default_goal=MATCH_POINTS,
    rules=_rules,
    keys=lambda: tr(
        "Keys: {heads} for heads, {tails} for tails.", heads=coin_letters(HEADS), tails=coin_letters(TAILS)
    ),
    lesson=_lesson,
)
